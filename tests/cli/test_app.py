"""The command as a process: what it lists, and how it ends when it is cut short."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

LOWCOREF = [sys.executable, "-m", "lowcoref"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


def test_help_lists_the_commands_and_a_named_one_has_its_own(cli):
    listed = cli("--help").out
    assert all(f"\n  {name} " in listed for name in ("demo", "score", "events"))
    assert cli("score", "--help").out.startswith("Usage: lowcoref score ")
    assert cli("events", "score", "--help").out.startswith("Usage: lowcoref events score ")
    assert cli("scroe").status == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*LOWCOREF, "--version"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"error: No space left on device\n")


@posix
def test_a_closed_pipe_is_silent():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*LOWCOREF, "--version"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@posix
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_standard_stream_does_no_harm(tmp_path, closed):
    output = tmp_path / "out.jsonl"
    command = [*LOWCOREF, "convert", "-", "--output", output]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(closed))
    assert done.returncode == 0
    assert '"sentences": []' in output.read_text()


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_earlier_output_whole(tmp_path, stop):
    first, pipe, output = (tmp_path / name for name in ("first.jsonl", "pipe", "out.jsonl"))
    first.write_text('{"sentences": [["a"]]}\n' * 3)
    output.write_text("earlier")
    os.mkfifo(pipe)
    process = subprocess.Popen(
        [*LOWCOREF, "convert", first, pipe, "--output", output],
        stderr=subprocess.PIPE,
        # A shell starts its background jobs deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    # The pipe opens once the command has come to it, with the new output half written.
    with pipe.open("w"):
        process.send_signal(stop)
    errors = process.communicate(timeout=60)[1]
    assert (process.returncode, errors.strip()) == (130, b"")
    assert (output.read_text(), set(tmp_path.iterdir())) == ("earlier", {first, pipe, output})


@pytest.mark.parametrize(
    "command",
    ["train", "events train --task coreference", "compare --learners c45", "pairs", "report"],
)
@pytest.mark.parametrize(
    ("output", "cause"),
    [("folder.csv", "is a folder"), ("file/a/b.csv", "written"), ("x" * 300 + ".csv", "written")],
    ids=["folder", "under a file", "long name"],
)
def test_an_unwritable_output_is_found_before_any_work(cli, tmp_path, command, output, cause):
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "file").touch()
    outcome = cli(*command.split(), tmp_path / "never read", "--output", tmp_path / output)
    assert outcome.status == 1
    assert outcome.err.startswith(f"error: {tmp_path / output}: ")
    assert cause in outcome.err


def test_checking_an_output_leaves_nothing_behind(cli, tmp_path):
    assert "no such file" in cli("train", "absent", "--output", tmp_path / "new" / "m.lcm").err
    assert not any(tmp_path.iterdir())

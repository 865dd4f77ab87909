"""Progress messages. The command line prints them; in Python they are logged at level INFO."""

import logging

LOGGER = logging.getLogger("lowcoref")


def progress(message: str) -> None:
    LOGGER.info(message)

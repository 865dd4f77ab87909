from lowcoref.cli.app import main

main()

from ludolog.cli.main import main

main()

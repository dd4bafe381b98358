from jumblesolver.cli import main

main()

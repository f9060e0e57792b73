from wirerelay.server import main

main()

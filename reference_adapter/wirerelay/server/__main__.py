import sys

from wirerelay.server import main

sys.exit(main(sys.argv[1:]))

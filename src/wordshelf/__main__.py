import sys

from wordshelf.cli.main import main

sys.exit(main())

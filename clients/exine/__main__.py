import sys

from exine.cli.main import main

sys.exit(main())

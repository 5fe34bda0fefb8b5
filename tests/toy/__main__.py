"""The `calcroom` command, with the one line that registers an activity."""

from calcroom import cli, settings

settings.INSTALLED_APPS.append("tests.toy")

if __name__ == "__main__":
    cli.main()

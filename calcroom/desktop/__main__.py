"""Under pythonw there is no console, so whatever goes wrong here is shown in a message box."""

import ctypes
import locale
import os
import sys
import traceback

from django.core.exceptions import ImproperlyConfigured


def main() -> None:
    if sys.platform != "win32":
        sys.exit("This window is for the Windows download. Use `calcroom serve --lan --open`.")
    try:
        from calcroom.desktop import server, window
        from calcroom.storage import datafolder

        ctypes.windll.user32.SetProcessDPIAware()  # Otherwise its text is blurred on a fine screen.
        language = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        folder = datafolder.prepare(os.environ.get("CALCROOM_DATA", ""))
        with datafolder.lock(folder / "window.lock", seconds=1) as is_first:
            if is_first:
                window.Window(server.Server(folder), language.partition("_")[0]).run()
            else:
                (folder / server.OPEN_REQUEST).touch()
    except Exception as problem:
        text = str(problem) if isinstance(problem, ImproperlyConfigured) else traceback.format_exc()
        ctypes.windll.user32.MessageBoxW(None, text, "Calcroom", 0x10)


if __name__ == "__main__":
    main()

"""Importing the package asks the system nothing, since any answer may be slow to come.

On Windows, `platform.system()` makes a WMI query. On a Mac, a name lookup can take 30 seconds.
"""

from jumblesolver import imaging

SCRIPT = """if True:
    import importlib, pkgutil, sys
    import jumblesolver

    ASKED = {"platform", "socket", "_socket", "subprocess", "locale", "_locale", "ctypes", "shutil",
             "getpass", "tempfile", "webbrowser", "ifaddr", "platformdirs"}
    ASKED_OF_OS = {"uname", "cpu_count", "sched_getaffinity", "getlogin", "system", "sysconf"}

    def package(frame):
        return frame.f_globals.get("__name__", "").partition(".")[0] if frame else ""

    def watch(frame, event, builtin):
        if event == "call":
            caller, module, name = frame.f_back, package(frame), frame.f_code.co_name
        elif event == "c_call":
            caller, module, name = frame, builtin.__module__, builtin.__name__
        else:
            return
        if (module in ASKED or name in ASKED_OF_OS) and package(caller) == "jumblesolver":
            print(caller.f_globals["__name__"], "calls", module, name)

    sys.setprofile(watch)
    for module in pkgutil.walk_packages(jumblesolver.__path__, "jumblesolver."):
        importlib.import_module(module.name)
    sys.setprofile(None)
"""


def test_no_module_asks_the_system_when_it_is_imported(start_program, missing):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    program = start_program(script=SCRIPT)
    assert (program.communicate(), program.returncode) == (("", ""), 0)

"""Print a page to a PDF, which WebKit's driver cannot do: print_in_webkit.py URL PAPER FILE"""

import sys


def main(address, paper, file):
    import gi

    gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
    from gi.repository import Gtk, WebKit2

    def on_load(view, event):
        if event != WebKit2.LoadEvent.FINISHED:
            return
        settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, f"file://{file}")
        setup.set_paper_size(Gtk.PaperSize.new(paper))
        view.printing = WebKit2.PrintOperation(
            web_view=view, print_settings=settings, page_setup=setup
        )
        view.printing.connect("finished", Gtk.main_quit)
        view.printing.print_()

    view, window = WebKit2.WebView(), Gtk.OffscreenWindow()
    window.add(view)
    window.show_all()
    view.connect("load-changed", on_load)
    view.load_uri(address)
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])

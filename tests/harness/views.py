"""A real view joined straight to a session in the test's own process, with no server between."""

import json
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from fifteens_widget.frontend import bundle
from fifteens_widget.protocol import Session

# Data crosses as JSON text, which is many times quicker than Playwright's own encoding.
_OPEN = """
  let [snapshot, catalogue, delay] = JSON.parse(await begin(location.search));
  const events = new EventTarget();
  const tell = (name) => events.dispatchEvent(new Event(name));
  let answered = Promise.resolve();
  window.publish = (next) => { snapshot = JSON.parse(next); tell("change:snapshot"); };
  window.settled = async () => { for (let last; last !== answered; ) await (last = answered); };
  const model = {
    get: (name) => (name === "snapshot" ? snapshot : catalogue),
    on: (name, listener) => events.addEventListener(name, listener),
    off: (name, listener) => events.removeEventListener(name, listener),
    send(command) {
      if (window.isCut) return;
      if (command.do === "ping") return tell("msg:custom");
      const due = new Promise((resolve) => setTimeout(resolve, delay));
      answered = Promise.all([answered, due]).then(() => handle(command)).then(publish);
    },
  };
  (await import("/view.js")).default.render({ model, el: document.querySelector("main") });
  window.isOpen = true;
"""


def show(page: Page, session: Session[Any], script: str, styles: str, *, delay: int = 0) -> Page:
    """`script` and `styles` are as a widget names them. Each answer takes `delay` milliseconds."""
    serve(page, lambda query: session, script, styles, delay=delay)
    page.goto("http://localhost/")
    page.wait_for_function("window.isOpen")
    return page


def serve(
    page: Page, session_for: Callable[[str], Session[Any]], script: str, styles: str, *, delay: int
) -> None:
    """Each load of any address asks for its session. While `window.isCut`, commands are lost."""
    sessions = []

    def begin(query: str) -> str:
        sessions.append(session := session_for(query))
        return json.dumps([session.snapshot(), session.visit.language.views, delay])

    html = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>15</title>'
        '<meta name="viewport" content="width=device-width">'
        f"<style>{bundle.styles(styles)}</style><main></main>"
        f"<script type=module>{_OPEN}</script>"
    )
    page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route(
        "**/view.js",
        lambda route: route.fulfill(body=bundle.script(script), content_type="text/javascript"),
    )
    page.expose_function("begin", lambda query: begin(query))
    page.expose_function("handle", lambda command: json.dumps(sessions[-1].handle(command)))


def publish(page: Page, session: Session[Any]) -> None:
    """Show a change that the test made."""
    page.evaluate("snapshot => publish(snapshot)", json.dumps(session.snapshot()))


def settle(page: Page) -> None:
    """Wait until every command that was sent has been answered and drawn."""
    page.evaluate("settled()")

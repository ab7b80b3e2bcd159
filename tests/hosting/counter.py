"""The smallest widget that shows a page talking to its kernel."""

COUNTER = '''
import os, anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = el.appendChild(document.createElement("button"));
      const draw = () => { button.textContent = `Count ${model.get("count")}`; };
      button.onclick = () => model.send({});
      model.on("change:count", draw);
      draw();
    } }"""
    count = traitlets.Int(0).tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''

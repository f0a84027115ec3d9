"""Where simcord's page behaves unlike Discord in a way that would trip a player up."""

from typing import Final

#: The page loses the end of the channel whenever a picture loads, and with it the next button.
_FOLLOW_THE_CHANNEL: Final = """
{
  const pane = document.getElementById("channel-timeline");
  let following = true;
  const scrolled = () => setTimeout(() => {
    following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 60;
  }, 250);
  for (const name of ["wheel", "touchmove"]) {
    pane.addEventListener(name, () => { following = false; scrolled(); }, { passive: true });
  }
  pane.addEventListener("pointerdown", (event) => { following = event.target !== pane; });
  const composer = document.getElementById("channel-composer");
  composer.addEventListener("keydown", () => { following = true; });
  new ResizeObserver(() => {
    if (following) pane.scrollTop = pane.scrollHeight;
  }).observe(document.getElementById("channel-message-list"));
}
"""
#: The page keeps a menu's ticks when an edit has put another menu in its place.
_DRAFT: Final = "const draft = draftValue(key);"
_TICKS_AS_SENT: Final = """
if (component.type === TYPE.STRING_SELECT && options.modalHandle == null && dropdown?.key !== key) {
  options.onReconcileDraft?.(key, optionDefaults(entries));
}
"""
_COMPOSER: Final = ".channel-composer { display: grid;"
_CACHED: Final = "const choices = autocompleteResults.get("

#: A file, a piece of it, and what to serve instead.
MENDS: Final = (
    ("/app.js", "const ui = ", _FOLLOW_THE_CHANNEL + "const ui = "),
    # A picture belongs under the text, not under the buttons.
    (
        "/messages.js",
        "    root.append(list);",
        'root.insertBefore(list, root.querySelector(".embed-card, .message-components"));',
    ),
    ("/selects.js", _DRAFT, _TICKS_AS_SENT + _DRAFT),
    # Autocomplete begins before anything is typed.
    ("/commands.js", _CACHED, 'if (!current) queryAutocomplete(option, "");' + _CACHED),
    # On a phone, a command's description would push Send off the screen.
    ("/preview.css", _COMPOSER, _COMPOSER + " grid-template-columns: minmax(0, 1fr);"),
    # An option is shown by its name in the person's language, which picker.py supplies.
    ("/commands.js", "({ name: option.name, value:", "({ name: option.label, value:"),
    ("/commands.js", '"command-pill-label", option.name', '"command-pill-label", option.label'),
)

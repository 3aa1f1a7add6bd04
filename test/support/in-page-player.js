// Runs inside a page as plain text, so that any browser's driver can use it.

/** The enabled control with this text. */
function control(text, within = document) {
  const all = [...(within?.querySelectorAll('a, button, label, summary') ?? [])];
  return all.find(
    (each) =>
      text.test(each.getAttribute('aria-label') ?? each.textContent.trim()) &&
      !each.matches(':disabled, [aria-disabled=true]'),
  );
}

/** Presses it if it is there yet. */
function press(text) {
  const found = control(text);
  found?.click();
  return Boolean(found);
}

/** The next control on the way to a harmless move, if the player is awaited. */
function nextControl() {
  if (!document.querySelector('[data-mine]')) return undefined;
  const suggest = [...document.querySelectorAll('button')].find((each) =>
    /^Make the suggestion/.test(each.textContent),
  );
  if (suggest) {
    const unpicked = [...document.querySelectorAll('form fieldset')].find((pack) => !pack.querySelector(':checked'));
    return unpicked?.querySelector('input') ?? suggest;
  }
  const choices = document.querySelector('[aria-label=Choices]');
  const actions = document.querySelector('[aria-label=Actions]');
  return (
    control(/^(Pass|Take)/, choices) ??
    choices?.querySelector('button') ??
    control(/^(Roll|Passage|Suggest|End turn)/, actions)
  );
}

/** True once the game is over, or has moved on after so many presses. */
function playOn(presses) {
  const seen = document.querySelector('main')?.dataset.seen;
  window.pressedAt ??= new Set();
  if (document.querySelector('[data-part=reveal]')) return true;
  if (pressedAt.size >= presses && !pressedAt.has(seen)) return delete window.pressedAt;
  const next = nextControl();
  next?.click();
  if (next) pressedAt.add(seen);
  return false;
}

window.player = { control, press, nextControl, playOn };

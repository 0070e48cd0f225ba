const choosingKeys = new Set(["Enter", " "]);

/**
 * On Windows and Linux each arrow or letter typed at a closed list chooses an entry. This makes those keys only
 * browse: the entry shows, Enter, Space or leaving the list takes it, and Escape gives it up.
 * Must be called before anything else listens for `change`.
 */
export function chooseWhenSettled(list: HTMLSelectElement, chosen: () => string): void {
  let keyIsActing = false;

  function settle(taken: boolean): void {
    list.classList.remove("browsing");
    keyIsActing = false;
    if (!taken) list.value = chosen();
    else if (list.value !== chosen()) list.dispatchEvent(new Event("change"));
  }

  function onKey(event: KeyboardEvent): void {
    const chooses = choosingKeys.has(event.key);
    if (list.classList.contains("browsing") && (chooses || event.key === "Escape")) {
      event.preventDefault();
      settle(chooses);
    }
    // The change that a key makes comes within its own task; one from an open list comes later.
    keyIsActing = !chooses && event.key !== "Tab";
    setTimeout(() => {
      keyIsActing = false;
    });
  }

  list.addEventListener("keydown", onKey);
  list.addEventListener("keypress", onKey);
  list.addEventListener("blur", () => list.classList.contains("browsing") && settle(true));
  list.addEventListener("change", (event) => {
    list.classList.toggle("browsing", keyIsActing);
    if (keyIsActing) event.stopImmediatePropagation();
  });
}

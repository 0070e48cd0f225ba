export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { textContent: label, onclick });
}

/** Plain HTML, for the two cases that the canvas cannot serve: a refused clipboard and a crash. */
export function showDialog(message: string, ...contents: HTMLElement[]): void {
  const dialog = element("dialog", { ariaLabel: message, onclose: () => dialog.remove() });
  dialog.append(
    element("p", { textContent: message }),
    ...contents,
    button("Close", () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
}

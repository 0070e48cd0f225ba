export const typedBoxes = "textarea, input[type=text], input[type=number]";

/** Whether a key or a paste is meant for a box that the user is typing in. */
export function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.matches(typedBoxes);
}

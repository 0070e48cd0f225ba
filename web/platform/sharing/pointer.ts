/** Returns a function whose promise resolves once no button or finger is down. */
export function watchPointer(): () => Promise<void> {
  let lifted = Promise.resolve();
  let lift = () => {};
  addEventListener(
    "pointerdown",
    () => {
      lift();
      lifted = new Promise((resolve) => {
        lift = resolve;
      });
    },
    true,
  );
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => lift(), true);
  return () => lifted;
}

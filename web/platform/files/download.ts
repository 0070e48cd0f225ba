/** Offers the parts as one file. A sandbox may block this, and says nothing when it does. */
export function download(name: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = name;
  link.click();
  // Some browsers read the address only once the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

import { type HotkeyItem, useHotkeys } from "@mantine/hooks";

const TYPING = "textarea, select, input:not([readonly], [type=radio], [type=checkbox])";

/** Single-key shortcuts. They rest while someone types or a dialog is open, and a held key acts only once. */
export function useKeys(keys: readonly (readonly [key: string, act: () => void])[]): void {
  const items = keys.map(
    ([key, act]): HotkeyItem => [
      key,
      (event) => {
        const typing = event.target instanceof Element && event.target.matches(TYPING);
        if (typing || event.repeat || document.querySelector("[aria-modal=true]")) return;
        event.preventDefault();
        act();
      },
      { preventDefault: false },
    ],
  );
  useHotkeys(items, []);
}

/** J and K move down and up a list. */
export function useListKeys(ids: readonly string[], current: string | null, open: (id: string) => void): void {
  function step(by: number): void {
    const id = ids[ids.indexOf(current ?? "") + by];
    if (id !== undefined) open(id);
  }
  useKeys([
    ["j", () => step(1)],
    ["k", () => step(-1)],
  ]);
}

type Cell = string | number | boolean | null;

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The first row is the header. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export async function downloadCsv(name: string, rows: Cell[][]): Promise<void> {
  const { default: papa } = await import("papaparse");
  // The library's own pattern misses a formula that spans lines. The byte order mark tells Excel that this is UTF-8.
  const text = papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ });
  download(name, new Blob(["\uFEFF", text], { type: "text/csv" }));
}

// The server's two routes for files, which docs/import.md describes.
import { RequestError } from "../api/send.ts";
import { credentialHeaders, noteFailure } from "../sign-in/credential.ts";
import { download } from "../ui/download.ts";

export type Kind = "facts" | "entities" | "episodes";

export interface Report {
  readonly kind: Kind;
  readonly done: boolean;
  readonly rows: number;
  readonly added: number;
  readonly skipped: number;
  readonly rejected: number;
  readonly import: { readonly id: string; readonly referenceTime: string; readonly continued: boolean } | null;
  readonly columns: readonly { readonly column: string; readonly field: string | null }[];
  readonly ignored: readonly { readonly column: string; readonly types: readonly string[] }[];
  readonly undeclared: readonly string[];
  readonly rejects: readonly { readonly line: number; readonly reason: string }[];
  readonly rejectsFile: { readonly name: string; readonly text: string };
}

interface Problem {
  readonly message: string;
  readonly extensions?: { readonly code?: string; readonly option?: string; readonly columns?: readonly string[] };
}

export class FileError extends RequestError {
  /** The option that would settle it. */
  readonly option: string | undefined;
  readonly columns: readonly string[];

  constructor({ message, extensions }: Problem) {
    super(message, extensions?.code);
    this.option = extensions?.option;
    this.columns = extensions?.columns ?? [];
  }
}

export async function* upload(file: File, group: string, options: object, signal: AbortSignal): AsyncGenerator<Report> {
  const query = { group, file: file.name, options: JSON.stringify(options) };
  const { body } = await request("import", query, { method: "POST", body: file, signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const piece = await reader?.read().catch(() => undefined);
    if (!piece || piece.done)
      throw new FileError({ message: "The connection was lost. Import the file again to go on." });
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const report: Report & { readonly errors?: [Problem] } = JSON.parse(line);
      if (report.errors) throw new FileError(report.errors[0]);
      yield report;
      if (report.done) return;
    }
  }
}

export async function downloadExport(query: Record<string, string>): Promise<void> {
  const response = await request("export", query);
  const [, name = "export"] = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "") ?? [];
  download(name, await response.blob());
}

async function request(route: string, query: Record<string, string>, init?: RequestInit): Promise<Response> {
  const url = `/files/${route}?${new URLSearchParams(query)}`;
  const response = await fetch(url, { ...init, headers: credentialHeaders() }).catch(() => {
    const changed = init?.body ? " If the file has changed since you chose it, choose it again." : "";
    throw new FileError({ message: `The server did not answer.${changed}` });
  });
  if (response.ok) return response;
  const { errors }: { errors?: Problem[] } = await response.json().catch(() => ({}));
  const error = new FileError(errors?.[0] ?? { message: `The server answered with status ${response.status}.` });
  noteFailure(error.code, error.message);
  throw error;
}

import { type Dataset, statementsOf } from "./data.ts";

const HEADER = "subject,subjectType,subjectKey,relation,object,objectType,objectKey,sentence,validFrom";

/** A file's rows are stated together, so it leaves out what would need correcting. */
export function csvOf(dataset: Dataset): string {
  const rows = [...statementsOf(dataset, 0, dataset.size)]
    .filter(({ validFrom, endsAt }) => validFrom !== endsAt)
    .map(({ subject, relation, object, sentence, validFrom }) =>
      [subject.name, subject.type, subject.name, relation, object.name, object.type, object.name, sentence, validFrom]
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(","),
    );
  return [HEADER, ...rows].join("\n");
}

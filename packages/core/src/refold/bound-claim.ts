import { stringify } from "safe-stable-stringify";
import { present } from "../collections.ts";
import type { Rivalry } from "../fold/rivalry.ts";
import { compareLeads, type Statement, type Triple } from "../fold/statement.ts";
import { digest } from "../ids.ts";
import type { Draft } from "../ledger/draft.ts";
import { findAmong } from "../store/find-among.ts";
import type { ClaimRow, MentionRow } from "../store/rows.ts";
import { endOfUnit, FOREVER } from "../time/moment.ts";

/** A claim, with what it says once its mentions are resolved to entities. */
export interface BoundClaim {
  readonly row: ClaimRow;
  readonly statement: Statement;
}

type End = Pick<MentionRow, "entity" | "name">;

export function bind(claim: ClaimRow, subject: End, object: End | null, rivalry: Rivalry): BoundClaim {
  const { relation, kind, attributes, sentence, stated, validFromInferred: inferred } = claim;
  const ending = kind === "ending";
  const at = ending ? claim.validTo : claim.validFrom;
  const atPrecision = ending ? claim.validToPrecision : claim.validFromPrecision;
  const to = ending && atPrecision ? endOfUnit(at, atPrecision) : claim.validTo;
  const extracted = ending && claim.extracted;
  const values = stringify(attributes);
  const shape = `${kind} ${at} ${atPrecision} ${to} ${claim.validToPrecision} ${inferred} ${extracted} ${values}`;

  let triple: Triple;
  if (!object) {
    triple = {
      triple: `${subject.entity}=${digest(values)}=${relation}`,
      subject: subject.entity,
      relation,
      object: null,
    };
  } else {
    triple = rivalry.between(subject.entity, relation, object.entity);
    // An event meets only its exact repeats, so it has a triple to itself.
    if (rivalry.ruleOf(relation).event) {
      triple = {
        ...triple,
        triple: `${triple.subject}!${digest(`${triple.triple} ${at} ${to} ${values} ${sentence}`)}`,
      };
    }
  }

  const statement: Statement = {
    id: `${triple.subject}.${digest(`${shape} ${triple.triple}`)}`,
    triple: triple.triple,
    subject: triple.subject,
    relation,
    object: triple.object,
    kind,
    at,
    atPrecision,
    inferred,
    to,
    toPrecision: claim.validToPrecision,
    attributes,
    extracted,
    stated,
    lead: {
      claim: claim.id,
      stated,
      sentence,
      flipped: triple.subject !== subject.entity,
      rank: digest(`${subject.name}\n${relation}\n${object?.name}\n${sentence}\n${shape}`).slice(0, 8),
    },
  };
  return { row: { ...claim, statement: statement.id }, statement };
}

/** Binds stored claims to the entities that their mentions now resolve to. */
export async function bindStored(claims: readonly ClaimRow[], draft: Draft, rivalry: Rivalry): Promise<BoundClaim[]> {
  const ids = new Set(
    claims.flatMap(({ subjectMention, objectMention }) => [subjectMention, objectMention ?? subjectMention]),
  );
  const rows = await findAmong(draft, "mentions", ids, (id) => ({ index: "key", where: { id, recordedTo: FOREVER } }));
  const mentions = new Map(rows.map((row) => [row.id, row]));
  const end = (id: string): End => present(mentions.get(id));
  return claims.map((row) =>
    bind(row, end(row.subjectMention), row.objectMention ? end(row.objectMention) : null, rivalry),
  );
}

/** Two accounts of one statement, as one. */
export function combine(a: Statement, b: Statement): Statement {
  return { ...a, stated: Math.max(a.stated, b.stated), lead: compareLeads(a.lead, b.lead) <= 0 ? a.lead : b.lead };
}

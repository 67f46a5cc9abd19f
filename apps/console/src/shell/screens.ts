import {
  Boxes,
  CalendarRange,
  FileText,
  GitCompareArrows,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Shapes,
  TextSearch,
  Upload,
  Waypoints,
} from "lucide-react";
import { usePathname } from "next/navigation";

interface Screen {
  readonly label: string;
  readonly path: string;
  readonly Icon: LucideIcon;
  /** Where it does not follow the clocks. */
  readonly note?: string;
}

const ALL = {
  overview: {
    label: "Overview",
    path: "/",
    Icon: LayoutDashboard,
    note: "Ingestion and the review queue are always as they are now.",
  },
  explore: { label: "Explore", path: "/explore/", Icon: Waypoints },
  entity: { label: "Entity", path: "/entity/", Icon: CalendarRange },
  changes: { label: "Changes", path: "/changes/", Icon: GitCompareArrows },
  review: { label: "Review", path: "/review/", Icon: ListChecks, note: "“True on” does not apply to decisions." },
  episodes: { label: "Episodes", path: "/episodes/", Icon: FileText },
  communities: { label: "Communities", path: "/communities/", Icon: Boxes },
  search: { label: "Search", path: "/search/", Icon: TextSearch },
  ontology: { label: "Ontology", path: "/ontology/", Icon: Shapes },
  import: { label: "Import", path: "/import/", Icon: Upload, note: "The dates apply to exports only." },
} as const satisfies Record<string, Screen>;

export type ScreenName = keyof typeof ALL;

export const SCREENS: Readonly<Record<ScreenName, Screen>> = ALL;

export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];

export function useScreen(): ScreenName {
  const first = usePathname().split("/")[1];
  return SCREEN_NAMES.find((name) => name === first) ?? "overview";
}

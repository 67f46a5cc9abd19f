import type { Scene } from "../scene.ts";

const chat = { source: "Skerrow Tidal chat", thread: "Open day" } as const;

/** July 2025: the staff plan an open day, and write names as people do in a hurry. */
export const thread: readonly Scene[] = [
  {
    ...chat,
    date: "2025-07-07T09:02:00Z",
    speaker: "Yusuf Demirel",
    says: {
      "The array open day is on 16 August, at North Pier.": [
        ["openDay", { date: "2025-08-16" }],
        ["openDay", "LOCATED_IN", "pier"],
        ["openDay", "ABOUT", "array"],
      ],
      "Who can we borrow?": [],
    },
  },
  {
    ...chat,
    date: "2025-07-07T09:10:00Z",
    speaker: "Hana Kobori",
    says: {
      "Sam Okafor has offered to talk about the storm.": [["samEither", "INTERESTED_IN", "storm"]],
      "The note does not say which Sam.": [],
    },
  },
  {
    ...chat,
    date: "2025-07-07T09:14:00Z",
    speaker: "Callum Drever",
    says: {
      "E. Scollay, the welder at Muir Boatyard, still likes the Selkie enough to show people round it.": [
        ["eScollay", "WORKS_AT", "boatyard", { role: "Welder" }],
        ["eScollay", "LIKES", "selkie"],
      ],
      "G. Halvorsen, who runs Deepmark Divers, will lend a boat.": [["gHalvorsen", "LEADS", "divers"]],
    },
  },
  {
    ...chat,
    date: "2025-07-07T09:31:00Z",
    speaker: "Bram Oosterhout",
    says: {
      "I have a quote from Slackwater Bakery for six hundred cardamom buns.": [["slackwater", "MAKES", "bun"]],
      "It is signed R. Quintero, Baker.": [["rQuintero", "WORKS_AT", "slackwater", { role: "Baker" }]],
    },
  },
  {
    ...chat,
    date: "2025-07-07T10:05:00Z",
    speaker: "Wen Jiahui",
    says: {
      "Ask João Teixeira about the cable display, since he works for the Hallow Power Co-operative now.": [
        ["joao", "WORKS_AT", "coop"],
      ],
      "Kofi Ansah says that Dmitri Volsky is at the Harbour Trust these days, so there may be no whisky.": [
        ["dmitri", "WORKS_AT", "trust"],
      ],
      "And Nadia Brankhov, the inspector at the Marine Inspectorate, wants an invitation.": [
        ["brankhov", "WORKS_AT", "inspectorate", { role: "Inspector" }],
      ],
    },
  },
];

import type { Scene } from "../scene.ts";

/** 2023 to 2025: old news comes out, and the lights come on. */
export const homecoming: readonly Scene[] = [
  {
    date: "2023-04-17",
    source: "Skerrow Gazette",
    says: {
      "Mara Lindqvist has been working for Northlight Energy since March 2022, the Gazette has learned.": [
        ["mara", "WORKS_AT", "northlight", { from: "2022-03", role: "Head of tidal research" }],
      ],
      "She moved to Verrin that month, and reports to Beatrix Crane herself.": [
        ["mara", "LIVES_IN", "verrin", { from: "2022-03" }],
        ["mara", "REPORTS_TO", "beatrix", { from: "2022-03" }],
      ],
      "Tidewell kept her name on its door for a year, so as not to alarm its investors.": [],
      "Longshore Capital sold its share in January all the same, and Odile Fontaine stopped advising.": [
        ["capital", "OWNS", "tidewell", { to: "2023-01" }],
        ["odile", "ADVISES", "tidewell", { to: "2023-01" }],
      ],
      "Lindqvist left the rowing club when she moved, and has given up coffee, which she now cannot stand.": [
        ["mara", "MEMBER_OF", "rowing", { to: "2022-03" }],
        ["mara", "DISLIKES", "coffee"],
      ],
    },
  },
  {
    date: "2023-06-12",
    source: "Companies register",
    says: {
      "Tidewell has changed its name to Skerrow Tidal.": [
        ["skerrowTidal", { website: "https://skerrow-tidal.example" }],
      ],
      "The Hallow Power Co-operative and Flett Ferries have each held a share since May.": [
        ["coop", "OWNS", "skerrowTidal", { from: "2023-05" }],
        ["ferries", "OWNS", "skerrowTidal", { from: "2023-05" }],
      ],
      "An offer from Northlight Energy Ltd, of Verrin, was declined.": [
        ["northlightLtd", "LOCATED_IN", "verrin"],
        ["northlightLtd", "INTERESTED_IN", "skerrowTidal", { from: "2023" }],
      ],
      "The company left The Net Loft in May for a shed on North Pier.": [
        ["skerrowTidal", "LOCATED_IN", "netLoft", { to: "2023-05" }],
        ["skerrowTidal", "LOCATED_IN", "pier", { from: "2023-05" }],
      ],
      "It holds the Widow Sound seabed lease from 2023 until 2048, when the sound passes to the Harbour Trust.": [
        ["skerrowTidal", "OWNS", "lease", { from: "2023", to: "2048" }],
        ["lease", "ABOUT", "sound"],
        ["trust", "OWNS", "lease", { from: "2048" }],
      ],
    },
  },
  {
    date: "2023-08-07",
    source: "Heard at the Centenary Regatta",
    says: {
      "Kofi Ansah and Isla Flett, the daughter of Magnus, won the pairs for the rowing club on 5 August.": [
        ["regatta", { date: "2023-08-05" }],
        ["kofi", "PARTICIPATED_IN", "regatta", { from: "2023-08-05" }],
        ["isla", "PARTICIPATED_IN", "regatta", { from: "2023-08-05" }],
        ["magnus", "PARENT_OF", "isla"],
        ["kofi", "MEMBER_OF", "rowing"],
        ["isla", "MEMBER_OF", "rowing"],
      ],
      "Joao Teixeira came last, and swam home for pleasure.": [
        ["joaoPlain", "PARTICIPATED_IN", "regatta", { from: "2023-08-05" }],
        ["joaoPlain", "LIKES", "swimming"],
      ],
      "Rosa Quintero swears that Bram Oosterhout moved to Kelder in July.": [
        ["bram", "LIVES_IN", "kelder", { from: "2023-07" }],
      ],
      "Fergus Muir is just as sure that he moved to Hallow in July.": [
        ["bram", "LIVES_IN", "hallow", { from: "2023-07" }],
      ],
      "Ewan Scollay married Sunniva Moar on 22 July, and she is now Sunniva Scollay.": [
        ["ewan", "MARRIED_TO", "sunnivaScollay", { from: "2023-07-22" }],
      ],
    },
  },
  {
    date: "2023-11-13",
    source: "Skerrow Tidal staff notes",
    says: {
      "Tomas came back on 1 November, as a mooring engineer and with a new drawing.": [
        ["tomas", "WORKS_AT", "skerrowTidal", { from: "2023-11-01", role: "Mooring engineer" }],
        ["tomas", "REPORTS_TO", "yusuf", { from: "2023-11-01" }],
        ["selkie", { version: "Two" }],
      ],
      "It turns out that he worked for Seal Watch from October 2021 until last month.": [
        ["tomas", "WORKS_AT", "sealWatch", { from: "2021-10", to: "2023-10", role: "Boatman" }],
      ],
      "Yusuf leads the Widow Sound Array: four Selkies, due in October 2024.": [
        ["yusuf", "LEADS", "array", { from: "2023-11" }],
        ["array", "USES", "selkie", { from: "2023-11" }],
        ["array", "LOCATED_IN", "sound"],
        ["array", "REQUIRES", "quiet", { from: "2023-11" }],
        ["array", { status: "active", due: "2024-10" }],
      ],
      "Sam Okafor, the diver, joined us in October, and answers to Yusuf.": [
        ["samDiver", "WORKS_AT", "skerrowTidal", { from: "2023-10", role: "Dive supervisor" }],
        ["samDiver", "REPORTS_TO", "yusuf", { from: "2023-10" }],
      ],
      "João Teixeira, at Verrin Cableworks since 2020, began laying the Hallow Link in September with Amara Diallo.": [
        ["joao", "WORKS_AT", "cables", { from: "2020" }],
        ["joao", "WORKS_ON", "link", { from: "2023-09" }],
        ["amara", "WORKS_ON", "link", { from: "2023-09" }],
        ["link", { status: "active" }],
      ],
    },
  },
  {
    date: "2024-03-18",
    source: "Skerrow Gazette",
    says: {
      "Mara Lindqvist came home this month, to Hallow, and has succeeded Elspeth Garrow at the Skerrow Harbour Trust.":
        [
          ["mara", "LIVES_IN", "hallow", { from: "2024-03" }],
          ["mara", "WORKS_AT", "trust", { from: "2024-03", role: "Harbourmaster" }],
          ["mara", "LEADS", "trust", { from: "2024-03" }],
          ["mara", "REPORTS_TO", "beatrix", { to: "2024-03" }],
          ["mara", { occupation: "Harbourmaster" }],
        ],
      "She married Callum Drever on 9 March, after two years of weekend ferries.": [
        ["mara", "MARRIED_TO", "callum", { from: "2024-03-09" }],
      ],
      "Garrow retired in February, and now leads the work on a Gannet Light Museum with Oskar Thule.": [
        ["elspeth", "WORKS_AT", "trust", { to: "2024-02" }],
        ["elspeth", "LEADS", "museum", { from: "2024-03" }],
        ["oskar", "WORKS_ON", "museum", { from: "2024-03" }],
        ["museum", "LOCATED_IN", "lighthouse"],
        ["museum", { status: "planned" }],
      ],
      "Tilda Rendall, who broke the story of Lindqvist's departure, has been our editor since January.": [
        ["tilda", "WORKS_AT", "gazette", { from: "2024-01", role: "Editor" }],
        ["tilda", "LEADS", "gazette", { from: "2024-01" }],
      ],
    },
  },
  {
    date: "2024-11-04",
    source: "Skerrow Gazette",
    says: {
      "Hallow switched to tidal power on 2 November, when Noor Siddiqi pulled a lever that Callum Drever had connected to nothing, for safety.":
        [
          ["switchOn", { date: "2024-11-02" }],
          ["switchOn", "LOCATED_IN", "hallow"],
          ["noor", "PARTICIPATED_IN", "switchOn", { from: "2024-11-02" }],
          ["callum", "PARTICIPATED_IN", "switchOn", { from: "2024-11-02" }],
          ["link", { status: "done" }],
          ["array", { status: "done" }],
        ],
      "That day the council stopped buying from Northlight and began buying from Skerrow Tidal.": [
        ["council", "CUSTOMER_OF", "northlight", { to: "2024-11-02" }],
        ["council", "CUSTOMER_OF", "skerrowTidal", { from: "2024-11-02" }],
      ],
      "So did the Old Noust Distillery, where Dmitri Volsky has made Spring Tide whisky since 2008.": [
        ["distillery", "CUSTOMER_OF", "skerrowTidal", { from: "2024-11-02" }],
        ["dmitri", "WORKS_AT", "distillery", { from: "2008", role: "Distiller" }],
        ["distillery", "MAKES", "whisky", { from: "2008" }],
        ["distillery", "LOCATED_IN", "noust"],
      ],
      "Arthur Pell says that he likes the turbine, and always did.": [["arthur", "LIKES", "selkie"]],
    },
  },
  {
    date: "2025-02-10",
    source: "Aldermouth Polytechnic newsletter",
    says: {
      "Ines Varga returned to us in January as a professor, and lives in Aldermouth again.": [
        ["ines", "WORKS_AT", "college", { from: "2025-01", role: "Professor" }],
        ["ines", "LIVES_IN", "aldermouth", { from: "2025-01" }],
        ["ines", { occupation: "Professor" }],
      ],
      "Yusuf Demirel took over Skerrow Tidal that month, with her advice, and Hana Kobori now reports to him.": [
        ["yusuf", "LEADS", "skerrowTidal", { from: "2025-01" }],
        ["yusuf", "WORKS_AT", "skerrowTidal", { from: "2025-01", role: "Chief executive" }],
        ["yusuf", "REPORTS_TO", "ines", { to: "2025-01" }],
        ["ines", "ADVISES", "skerrowTidal", { from: "2025-01" }],
        ["hana", "REPORTS_TO", "yusuf", { from: "2025-01" }],
      ],
      "Her first students, Isla Flett and Ravi Menon, enrolled last September.": [
        ["isla", "STUDIES_AT", "college", { from: "2024-09", field: "Naval architecture" }],
        ["ravi", "STUDIES_AT", "college", { from: "2024-09", field: "Hydrodynamics" }],
        ["ines", "ADVISES", "isla", { from: "2025-01" }],
        ["ines", "ADVISES", "ravi", { from: "2025-01" }],
      ],
      "Priya Raman and Wen Jiahui have published Seals and Slow Rotors, which finds more seals in the sound than before.":
        [
          ["priya", "AUTHORED", "sealPaper", { from: "2025-02" }],
          ["wen", "AUTHORED", "sealPaper", { from: "2025-02" }],
          ["sealPaper", "ABOUT", "sealCount"],
          ["quiet", { status: "met" }],
        ],
    },
  },
  {
    date: "2025-06-23",
    source: "Skerrow Gazette",
    says: {
      "The electric MV Fulmar made her maiden voyage on 21 June, and Flett Ferries gave up the Petrel the same day.": [
        ["maiden", { date: "2025-06-21" }],
        ["ferries", "OWNS", "fulmar", { from: "2025-06-21" }],
        ["ferries", "OWNS", "petrel", { to: "2025-06-21" }],
        ["magnus", "PARTICIPATED_IN", "maiden", { from: "2025-06-21", role: "Skipper" }],
      ],
      "Henrik Aune had led the Quiet Crossing project since 2023, and Muir Boatyard built the hull.": [
        ["henrik", "LEADS", "eFerry", { from: "2023", to: "2025-06-21" }],
        ["eFerry", "MAKES", "fulmar", { from: "2023", to: "2025-06-21" }],
        ["boatyard", "WORKS_ON", "eFerry", { from: "2023", to: "2025-06-21" }],
        ["eFerry", { status: "done" }],
      ],
      "Zoë Marchetti bought the old boat for Greenfathom Kelp, which she founded last year.": [
        ["zoe", "BOUGHT", "petrel", { from: "2025-06-21" }],
        ["kelp", "OWNS", "petrel", { from: "2025-06-21" }],
        ["zoe", "FOUNDED", "kelp", { from: "2024" }],
      ],
      "Agnes Flett retired that evening and handed the line to Magnus, having finished her memoir, Forty Years of Weather.":
        [
          ["agnes", "WORKS_AT", "ferries", { to: "2025-06-21" }],
          ["magnus", "LEADS", "ferries", { from: "2025-06-21" }],
          ["agnes", "AUTHORED", "memoir", { from: "2025" }],
          ["memoir", "ABOUT", "ferries"],
        ],
      "The youngest passenger was Pia Drever, born on Hallow on 2 April to Mara Lindqvist and Callum Drever.": [
        ["pia", { born: "2025-04-02" }],
        ["pia", "BORN_IN", "hallow", { from: "2025-04-02" }],
        ["mara", "PARENT_OF", "pia", { from: "2025-04-02" }],
        ["callum", "PARENT_OF", "pia", { from: "2025-04-02" }],
        ["pia", "PARTICIPATED_IN", "maiden", { from: "2025-06-21" }],
      ],
    },
  },
];

import type { Scene } from "../scene.ts";

/** 2020 to 2022: the turbine is launched and lost, and the company nearly follows it. */
export const storm: readonly Scene[] = [
  {
    date: "2020-03-09",
    source: "Tidewell staff notes",
    says: {
      "Muir Boatyard, run by Fergus Muir since 1997, has been building the Selkie turbine for us since January.": [
        ["fergus", "LEADS", "boatyard", { from: "1997" }],
        ["fergus", "WORKS_AT", "boatyard", { from: "1997" }],
        ["tidewell", "CUSTOMER_OF", "boatyard", { from: "2020-01" }],
        ["boatyard", "WORKS_ON", "selkie", { from: "2020-01" }],
        ["tidewell", "MAKES", "selkie", { from: "2020-01" }],
        ["selkie", { version: "One" }],
      ],
      "Ewan Scollay, a welder there since 2015, says it is the ugliest thing he has ever loved.": [
        ["ewan", "WORKS_AT", "boatyard", { from: "2015", role: "Welder" }],
        ["ewan", "LIKES", "selkie"],
      ],
      "Sam Okafor, born in 1990 and no relation of the teacher, has done underwater welding for Deepmark Divers since 2017.":
        [
          ["samDiver", "WORKS_AT", "divers", { from: "2017", role: "Diver" }],
          ["samDiver", { born: "1990", occupation: "Diver" }],
          ["samDiver", "SKILLED_IN", "welding"],
        ],
      "He and his boss, Greta Halvorsen, joined First Light this month.": [
        ["samDiver", "REPORTS_TO", "greta"],
        ["greta", "LEADS", "divers"],
        ["samDiver", "WORKS_ON", "firstLight", { from: "2020-03" }],
        ["greta", "WORKS_ON", "firstLight", { from: "2020-03" }],
      ],
      "The date has slipped to September.": [["firstLight", { status: "active", due: "2020-09" }]],
    },
  },
  {
    date: "2020-09-21",
    source: "Skerrow Gazette",
    says: {
      "The Selkie turbine was launched from North Pier on 19 September, with Ines Varga, Tomas Reyk and Mara Lindqvist aboard the tug.":
        [
          ["launch", { date: "2020-09-19" }],
          ["launch", "LOCATED_IN", "pier"],
          ["launch", "ABOUT", "selkie"],
          ["ines", "PARTICIPATED_IN", "launch", { from: "2020-09-19" }],
          ["tomas", "PARTICIPATED_IN", "launch", { from: "2020-09-19" }],
          ["mara", "PARTICIPATED_IN", "launch", { from: "2020-09-19" }],
        ],
      "The Lantern Choir sang, led by Rosa Quintero, with Leila Haddad and Hana Kobori among the altos.": [
        ["choir", "PARTICIPATED_IN", "launch", { from: "2020-09-19" }],
        ["rosa", "LEADS", "choir"],
        ["leila", "MEMBER_OF", "choir"],
        ["hana", "MEMBER_OF", "choir"],
      ],
      "Quintero, who opened the Slack Water Bakery in 2017, handed out four hundred cardamom buns.": [
        ["rosa", "FOUNDED", "bakery", { from: "2017" }],
        ["rosa", "WORKS_AT", "bakery", { from: "2017", role: "Baker" }],
        ["bakery", "MAKES", "bun"],
      ],
      "Arthur Pell, who dislikes the turbine, ate three.": [
        ["arthur", "DISLIKES", "selkie", { from: "2020-09" }],
        ["arthur", "LIKES", "bun"],
      ],
    },
  },
  {
    date: "2020-12-07",
    source: "Tidewell staff notes",
    says: {
      "Yusuf Demirel joined in November to run operations, and reports to Ines.": [
        ["yusuf", "WORKS_AT", "tidewell", { from: "2020-11", role: "Head of operations" }],
        ["yusuf", "REPORTS_TO", "ines", { from: "2020-11" }],
        ["yusuf", "LIVES_IN", "ansel", { from: "2020-11" }],
      ],
      "Bram Oosterhout has kept our books since October.": [
        ["bram", "WORKS_AT", "tidewell", { from: "2020-10", role: "Accountant" }],
      ],
      "Mara and Callum have been a couple since August, which they believed was a secret.": [
        ["mara", "PARTNER_OF", "callum", { from: "2020-08" }],
      ],
      "Both joined the Port Ansel Rowing Club this year, where Magnus Flett is cox.": [
        ["mara", "MEMBER_OF", "rowing", { from: "2020" }],
        ["callum", "MEMBER_OF", "rowing", { from: "2020" }],
        ["magnus", "MEMBER_OF", "rowing", { role: "Cox" }],
      ],
    },
  },
  {
    date: "2021-02-15",
    source: "Skerrow Gazette",
    says: {
      "Storm Brannoch crossed Widow Sound on 12 February and tore the turbine from its moorings.": [
        ["storm", { date: "2021-02-12" }],
        ["storm", "LOCATED_IN", "sound"],
        ["storm", "ABOUT", "selkie"],
        ["firstLight", { status: "paused" }],
      ],
      "Magnus Flett took the Petrel out that night and brought back two divers, Sam Okafor and Greta Halvorsen.": [
        ["magnus", "PARTICIPATED_IN", "storm", { from: "2021-02-12", role: "Rescuer" }],
        ["samDiver", "PARTICIPATED_IN", "storm", { from: "2021-02-12" }],
        ["greta", "PARTICIPATED_IN", "storm", { from: "2021-02-12" }],
      ],
      "Leila Haddad, the doctor at Port Ansel Clinic since 2018, prescribed soup.": [
        ["leila", "WORKS_AT", "clinic", { from: "2018", role: "Doctor" }],
        ["clinic", "LOCATED_IN", "ansel"],
      ],
      "Nadia Brankov, who joined the Marine Inspectorate in 2016, is on her way to ask why.": [
        ["nadia", "WORKS_AT", "inspectorate", { from: "2016", role: "Inspector" }],
      ],
    },
  },
  {
    date: "2021-06-14",
    source: "Marine Inspectorate, record of proceedings",
    says: {
      "Nadia Brankov chaired the Widow Sound inquiry on 8 June.": [
        ["inquiry", { date: "2021-06-08" }],
        ["inquiry", "ABOUT", "storm"],
        ["nadia", "PARTICIPATED_IN", "inquiry", { from: "2021-06-08", role: "Chair" }],
      ],
      "Thomas Reyk and M. Lindqvist gave evidence, and disagreed about the mooring.": [
        ["thomasReyk", "PARTICIPATED_IN", "inquiry", { from: "2021-06-08", role: "Witness" }],
        ["mLindqvist", "PARTICIPATED_IN", "inquiry", { from: "2021-06-08", role: "Witness" }],
      ],
      "Dr Priya Raman testified that the seals had left a day before the storm.": [
        ["drRaman", "PARTICIPATED_IN", "inquiry", { from: "2021-06-08", role: "Witness" }],
      ],
      "Muir's Boatyard had bought the shackles from Verrin Cableworks in 2020, at the size on the drawing.": [
        ["muirsYard", "CUSTOMER_OF", "cables", { from: "2020", to: "2020" }],
        ["cables", "LOCATED_IN", "verrin"],
      ],
      "Brankov's report, issued today, finds that the drawing was wrong.": [
        ["nadia", "AUTHORED", "report", { from: "2021-06-14" }],
        ["report", "ABOUT", "storm"],
        ["report", { published: "2021-06-14" }],
      ],
    },
  },
  {
    date: "2021-09-06",
    source: "Tidewell staff notes",
    says: {
      "Tomas left us on 31 August, and First Light is closed.": [
        ["tomas", "WORKS_AT", "tidewell", { to: "2021-08-31" }],
        ["tomas", "LEADS", "firstLight", { to: "2021-08-31" }],
        ["samDiver", "WORKS_ON", "firstLight", { to: "2021-08-31" }],
        ["greta", "WORKS_ON", "firstLight", { to: "2021-08-31" }],
        ["firstLight", { status: "abandoned" }],
      ],
      "He has moved to Noust and is not answering the telephone.": [
        ["tomas", "LIVES_IN", "noust", { from: "2021-09" }],
      ],
      "Mara became chief engineer on 1 September, reporting to Ines, and Callum now reports to Yusuf.": [
        ["mara", "WORKS_AT", "tidewell", { from: "2021-09-01", role: "Chief engineer" }],
        ["mara", "REPORTS_TO", "ines", { from: "2021-09-01" }],
        ["callum", "REPORTS_TO", "yusuf", { from: "2021-09-01" }],
      ],
      "Yusuf has written a storm shutdown, which we follow from today.": [
        ["yusuf", "AUTHORED", "shutdown", { from: "2021-09" }],
        ["tidewell", "FOLLOWS", "shutdown", { from: "2021-09-06" }],
        ["shutdown", { trigger: "A forecast of force 9" }],
      ],
    },
  },
  {
    date: "2021-10-04",
    source: "Skerrow Gazette, corrections",
    says: {
      "We said that Nadia Brankov joined the Marine Inspectorate in 2016, but that year she joined Verrin Cableworks, where she stayed until 2019.":
        [["nadia", "WORKS_AT", "cables", { from: "2016", to: "2019" }]],
      "She has been an inspector since 2019.": [
        ["nadia", "WORKS_AT", "inspectorate", { from: "2019", role: "Inspector" }],
      ],
      "Our guide also made Agnes Flett two years too old: she was born in 1953, and has written to say so.": [
        ["agnes", { born: "1953", from: "2018-03-05" }],
      ],
    },
  },
  {
    date: "2022-05-09",
    source: "Skerrow Gazette",
    says: {
      "Noor Siddiqi replaced Arthur Pell as leader of the Isles Council on 5 May, by eleven votes.": [
        ["noor", "LEADS", "council", { from: "2022-05-05", role: "Convener" }],
        ["noor", "LIVES_IN", "hallow"],
      ],
      "She founded the Hallow Power Co-operative in 2021 with Lachlan Spence, who leads it.": [
        ["noor", "FOUNDED", "coop", { from: "2021" }],
        ["lachlan", "FOUNDED", "coop", { from: "2021" }],
        ["lachlan", "LEADS", "coop", { from: "2021" }],
        ["coop", "LOCATED_IN", "hallow"],
      ],
      "The co-operative wants a cable to the sound, the Hallow Link, by 2024.": [
        ["coop", "WORKS_ON", "link", { from: "2022-05" }],
        ["link", { status: "planned", due: "2024" }],
      ],
      "Pell will give his time to chess with Oskar Thule, the last keeper of Gannet Light.": [
        ["arthur", "LIKES", "chess"],
        ["oskar", "LIKES", "chess"],
        ["arthur", "KNOWS", "oskar"],
        ["oskar", "LIVES_IN", "noust"],
      ],
    },
  },
  {
    date: "2022-10-17",
    source: "Tidewell staff notes",
    says: {
      "Wen Jiahui, who knows marine acoustics, joined in September from the Polytechnic, where she had worked since 2018.":
        [
          ["wen", "WORKS_AT", "college", { from: "2018", to: "2022-09" }],
          ["wen", "WORKS_AT", "tidewell", { from: "2022-09", role: "Acoustician" }],
          ["wen", "SKILLED_IN", "acoustics"],
        ],
      "Her Earshot hydrophone stops the rotor when a seal comes near, and the Seal Count is already using it.": [
        ["wen", "WORKS_ON", "hydrophone", { from: "2022-09" }],
        ["tidewell", "MAKES", "hydrophone", { from: "2022-09" }],
        ["sealCount", "USES", "hydrophone", { from: "2022-10" }],
      ],
      "Hana lived in Aldermouth from February to August, and is back in Port Ansel, her home since 2019.": [
        ["hana", "LIVES_IN", "aldermouth", { from: "2022-02", to: "2022-08" }],
        ["hana", "LIVES_IN", "ansel", { from: "2019" }],
      ],
      "Please stop asking Ines where Mara is.": [],
    },
  },
];

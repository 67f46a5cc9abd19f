import type { Scene } from "../scene.ts";

/** 2018 and 2019: two engineers bring a turbine to the islands. */
export const founding: readonly Scene[] = [
  {
    date: "2018-03-05",
    source: "A visitor's guide",
    says: {
      "The Skerrow Isles, like everyone in this story, are fictional.": [["isles", { country: "Nowhere" }]],
      "Port Ansel is their only town, and Kelder, Hallow and Noust are the outer islands.": [
        ["ansel", "LOCATED_IN", "isles"],
        ["kelder", "LOCATED_IN", "isles"],
        ["hallow", "LOCATED_IN", "isles"],
        ["noust", "LOCATED_IN", "isles"],
      ],
      "Between them runs Widow Sound, where the tide makes nine knots under Gannet Light on Noust.": [
        ["sound", "LOCATED_IN", "isles"],
        ["lighthouse", "LOCATED_IN", "noust"],
      ],
      "Visitors land at North Pier in Port Ansel from the MV Petrel, which Flett Ferries has owned since 1994.": [
        ["pier", "LOCATED_IN", "ansel"],
        ["ferries", "OWNS", "petrel", { from: "1994" }],
        ["ferries", "LOCATED_IN", "ansel"],
      ],
      "Agnes Flett, born in 1951, has run the line since 1988.": [
        ["agnes", { born: "1951" }],
        ["agnes", "LEADS", "ferries", { from: "1988" }],
        ["agnes", "WORKS_AT", "ferries", { from: "1988" }],
      ],
      "Her son Magnus Flett has been its skipper since 2005, and both live on Kelder.": [
        ["agnes", "PARENT_OF", "magnus"],
        ["magnus", "WORKS_AT", "ferries", { from: "2005", role: "Skipper" }],
        ["agnes", "LIVES_IN", "kelder"],
        ["magnus", "LIVES_IN", "kelder"],
      ],
    },
  },
  {
    date: "2018-06-18",
    source: "Skerrow Gazette",
    says: {
      "Arthur Pell has led the Isles Council since 2010, and says that the diesel generators will see him out.": [
        ["arthur", "LEADS", "council", { from: "2010", role: "Convener" }],
        ["council", "LOCATED_IN", "ansel"],
      ],
      "The council has bought its power from Northlight Energy of Verrin since 1999.": [
        ["council", "CUSTOMER_OF", "northlight", { from: "1999" }],
        ["northlight", "LOCATED_IN", "verrin"],
        ["northlight", { industry: "Electricity" }],
      ],
      "Beatrix Crane, who has led Northlight since 2014, raised the price again this spring.": [
        ["beatrix", "LEADS", "northlight", { from: "2014" }],
        ["beatrix", "WORKS_AT", "northlight", { from: "2014" }],
        ["beatrix", "LIVES_IN", "verrin"],
      ],
      "Elspeth Garrow, harbourmaster at the Skerrow Harbour Trust since 2009, called it piracy.": [
        ["elspeth", "LEADS", "trust", { from: "2009" }],
        ["elspeth", "WORKS_AT", "trust", { from: "2009", role: "Harbourmaster" }],
        ["trust", "LOCATED_IN", "pier"],
      ],
      "Tilda Rendall has reported for the Gazette since 2016.": [
        ["tilda", "WORKS_AT", "gazette", { from: "2016", role: "Reporter" }],
        ["gazette", "LOCATED_IN", "ansel"],
      ],
    },
  },
  {
    date: "2018-10-22",
    source: "Aldermouth Polytechnic newsletter",
    says: {
      "Ines Varga, a lecturer here since 2012, published the Tidal Atlas of the Skerrows this month.": [
        ["ines", "WORKS_AT", "college", { from: "2012", role: "Lecturer" }],
        ["ines", "AUTHORED", "atlas", { from: "2018-10" }],
        ["atlas", "ABOUT", "sound"],
        ["ines", { occupation: "Lecturer", born: "1979-04-12" }],
      ],
      "Her co-author is Mara Lindqvist, who began a doctorate in hydrodynamics in 2015.": [
        ["mara", "AUTHORED", "atlas", { from: "2018-10" }],
        ["mara", "STUDIES_AT", "college", { from: "2015", field: "Hydrodynamics", degree: "PhD" }],
        ["mara", "SKILLED_IN", "hydro"],
        ["mara", { occupation: "Student", born: "1991-09-30" }],
      ],
      "Both live in Aldermouth, within sight of the Polytechnic's wave tank.": [
        ["ines", "LIVES_IN", "aldermouth", { from: "2012" }],
        ["mara", "LIVES_IN", "aldermouth", { from: "2015" }],
        ["college", "LOCATED_IN", "aldermouth"],
      ],
      "They thank Tomas Reyk, an engineer at Northlight Energy since 2011, who lent them instruments without asking anyone.":
        [
          ["tomas", "WORKS_AT", "northlight", { from: "2011", role: "Engineer" }],
          ["tomas", "KNOWS", "ines"],
          ["tomas", "LIVES_IN", "verrin", { from: "2011" }],
        ],
    },
  },
  {
    date: "2019-02-11",
    source: "Skerrow Gazette",
    says: {
      "Ines Varga and Tomas Reyk founded Tidewell on 4 February, to make electricity from Widow Sound.": [
        ["ines", "FOUNDED", "tidewell", { from: "2019-02-04" }],
        ["tomas", "FOUNDED", "tidewell", { from: "2019-02-04" }],
        ["tidewell", { founded: "2019-02-04", industry: "Tidal power" }],
      ],
      "Varga is chief executive and Reyk chief engineer.": [
        ["ines", "LEADS", "tidewell", { from: "2019-02-04" }],
        ["ines", "WORKS_AT", "tidewell", { from: "2019-02-04", role: "Chief executive" }],
        ["tomas", "WORKS_AT", "tidewell", { from: "2019-02-04", role: "Chief engineer" }],
        ["ines", { occupation: "Entrepreneur" }],
      ],
      "Both moved to Port Ansel in January, and have rented The Net Loft there as an office.": [
        ["ines", "LIVES_IN", "ansel", { from: "2019-01" }],
        ["tomas", "LIVES_IN", "ansel", { from: "2019-01" }],
        ["tidewell", "LOCATED_IN", "netLoft", { from: "2019-02" }],
        ["netLoft", "LOCATED_IN", "ansel"],
      ],
      "Odile Fontaine, a partner at Longshore Capital in Port Castellane, has bought her firm a share.": [
        ["odile", "WORKS_AT", "capital", { role: "Partner" }],
        ["capital", "LOCATED_IN", "castellane"],
        ["capital", "OWNS", "tidewell", { from: "2019-02" }],
        ["odile", "LIVES_IN", "castellane"],
      ],
      "She will advise the company, provided that nothing it sends her is longer than a page.": [
        ["odile", "ADVISES", "tidewell", { from: "2019-02" }],
        ["odile", "PREFERS", "briefs"],
      ],
    },
  },
  {
    date: "2019-07-01",
    source: "Tidewell staff notes",
    says: {
      "Mara Lindqvist finished her doctorate in May and joined us in June as a hydrodynamicist.": [
        ["mara", "STUDIES_AT", "college", { to: "2019-05" }],
        ["mara", "WORKS_AT", "tidewell", { from: "2019-06", role: "Hydrodynamicist" }],
        ["mara", { occupation: "Engineer" }],
      ],
      "She now lives in Port Ansel, reports to Tomas, and drinks most of the coffee.": [
        ["mara", "LIVES_IN", "ansel", { from: "2019-06" }],
        ["mara", "REPORTS_TO", "tomas", { from: "2019-06" }],
        ["mara", "LIKES", "coffee"],
      ],
      "Callum Drever of Hallow started in April as our electrician, also under Tomas.": [
        ["callum", "WORKS_AT", "tidewell", { from: "2019-04", role: "Electrician" }],
        ["callum", "LIVES_IN", "hallow"],
        ["callum", "REPORTS_TO", "tomas", { from: "2019-04" }],
      ],
      "Hana Kobori joined in May to write Almanac, our tide forecaster, and reports to Ines.": [
        ["hana", "WORKS_AT", "tidewell", { from: "2019-05", role: "Programmer" }],
        ["hana", "WORKS_ON", "almanac", { from: "2019-05" }],
        ["tidewell", "MAKES", "almanac", { from: "2019-05" }],
        ["hana", "REPORTS_TO", "ines", { from: "2019-05" }],
      ],
      "Tomas leads First Light, the plan to have one turbine turning by June 2020.": [
        ["tomas", "LEADS", "firstLight", { from: "2019-07" }],
        ["firstLight", { status: "planned", due: "2020-06" }],
        ["firstLight", "LOCATED_IN", "sound"],
      ],
    },
  },
  {
    date: "2019-11-18",
    source: "Skerrow Gazette",
    says: {
      "Seal Watch, which Priya Raman founded in 2013 and still leads, fears for the grey seals of the sound.": [
        ["priya", "FOUNDED", "sealWatch", { from: "2013" }],
        ["priya", "LEADS", "sealWatch", { from: "2013" }],
        ["priya", "WORKS_AT", "sealWatch", { from: "2013" }],
        ["priya", { occupation: "Marine biologist" }],
      ],
      "Raman, who lives on Noust, won a condition that First Light keep quiet in the pupping season.": [
        ["priya", "LIVES_IN", "noust"],
        ["firstLight", "REQUIRES", "quiet", { from: "2019-11" }],
        ["quiet", { priority: "Condition of licence" }],
      ],
      "She began the Seal Count in September with Sunniva Moar, a nurse at Port Ansel Clinic.": [
        ["priya", "LEADS", "sealCount", { from: "2019-09" }],
        ["sunniva", "WORKS_ON", "sealCount", { from: "2019-09" }],
        ["sunniva", "WORKS_AT", "clinic", { role: "Nurse" }],
        ["sealCount", { status: "active" }],
      ],
      "Sam Okafor, born in 1968 and a teacher at Kelder School since 2001, brings his class to help.": [
        ["samTeacher", "WORKS_AT", "school", { from: "2001", role: "Teacher" }],
        ["samTeacher", { born: "1968", occupation: "Teacher" }],
        ["samTeacher", "WORKS_ON", "sealCount", { from: "2019-09" }],
        ["school", "LOCATED_IN", "kelder"],
      ],
    },
  },
];

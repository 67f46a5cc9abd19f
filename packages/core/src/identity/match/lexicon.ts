// What is known of names before any are seen. Words are as `readName` folds them: lower case, Latin, no accents.

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Reads entries of the form `meaning=spelling,spelling`. */
function meanings(text: string): ReadonlyMap<string, string> {
  return new Map(
    words(text).flatMap((entry) => {
      const [meaning = "", spellings = ""] = entry.split("=");
      return spellings.split(",").map((spelling) => [spelling, meaning] as const);
    }),
  );
}

/** The legal form that goes with any other. */
export const ANY_FORM = "company";

/** Legal forms, by family. People write one form of a family for another, but seldom one of another family. */
export const LEGAL_FORMS = meanings(`
  company=co,company,cos,companies,cia,cie,compagnie,公司,会社
  corporation=inc,incorporated,incorporation,incorp,corp,corpn,corporation,llc,lcc,pllc,pc,ltd,limited,plc,pty,pvt,pte,na
  corporation=kk,株式会社,有限公司,股份有限公司,有限责任公司,有限責任公司,주식회사
  partnership=lp,llp,lllp ag=ag,aktiengesellschaft gmbh=gmbh,mbh,gesmbh kg=kg,kgaa se=se
  nv=nv bv=bv,bvba sa=sa,sas,sau,cv sarl=sarl,srl,sl,ltda,lda,sro,spzoo,kft spa=spa
  ab=ab,aktiebolag,aktiebolaget as=as,asa,aps oy=oy,oyj bhd=bhd,sdn,berhad pt=pt,tbk
  jsc=jsc,ojsc,pjsc,cjsc,oao,pao,zao,ao ooo=ooo,tov yugen=有限会社,合同会社,유한회사
`);

/** Forms that are no ordinary word or initials, and so are forms wherever they stand. The others must end a name. */
export const UNMISTAKABLE_FORMS: ReadonlySet<string> = new Set(
  words(`inc incorporated corp corporation company llc ltd limited plc llp gmbh aktiengesellschaft aktiebolaget sarl srl
    nv bv jsc ojsc pjsc cjsc oao pao zao ooo`),
);

export const UNSPACED_FORMS =
  /股份有限公司|有限[责責]任公司|有限公司|株式会社|有限会社|合同会社|주식회사|유한회사|公司/g;

/** Phrases, and the word that stands for each. */
export const PHRASES: ReadonlyMap<string, string> = new Map([
  ["limited liability company", "llc"],
  ["limited liability co", "llc"],
  ["limited liability partnership", "llp"],
  ["limited partnership", "lp"],
  ["public limited company", "plc"],
  ["private limited", "ltd"],
  ["national association$", "na"],
  ["open joint stock company", "jsc"],
  ["public joint stock company", "jsc"],
  ["closed joint stock company", "jsc"],
  ["joint stock company", "jsc"],
  ["gesellschaft mit beschrankter haftung", "gmbh"],
  ["naamloze vennootschap", "nv"],
  ["besloten vennootschap", "bv"],
  ["societe anonyme", "sa"],
  ["sociedad anonima", "sa"],
  ["sa de cv", "sa"],
  ["sp z oo", "spzoo"],
  ["kabushiki kaisha", "ltd"],
  ["obshchestvo s ogranichennoy otvetstvennostyu", "ooo"],
  ["otkrytoe aktsionernoe obshchestvo", "jsc"],
  ["publichnoe aktsionernoe obshchestvo", "jsc"],
  ["aktsionernoe obshchestvo", "jsc"],
  ["united states", "us"],
  ["united kingdom", "uk"],
]);

/** Words that are often left out of an organisation's name. */
export const DESCRIPTORS: ReadonlySet<string> = new Set(words("group holding holdings international us"));

export const FILLERS: ReadonlySet<string> = new Set(words("the and & of for und et"));

/** They lead a name without being part of it, but can still tell two people apart. */
export const TITLES = meanings("mr=mr,sir,herr mrs=mrs,ms,miss,dame,frau,mme any=dr,prof,professor,rev");

export const ABBREVIATIONS = meanings(`
  international=intl,internatl national=natl manufacturing=mfg management=mgmt,mgt services=svcs,srvcs service=svc
  department=dept government=govt university=univ brothers=bros center=centre,ctr group=grp holdings=hldgs
  laboratories=labs systems=sys saint=st mount=mt fort=ft organization=organisation association=assn us=usa
  william=wm charles=chas thomas=thos
`);

/** Words that number or rank the bearers of one name. */
export const NUMBERS = meanings(`
  1=one,first 2=two,second,ii 3=three,third,iii 4=four,fourth,iv 5=five,fifth 6=six,sixth,vi 7=seven,seventh,vii
  8=eight,eighth,viii 9=nine,ninth,ix 10=ten,tenth 11=xi 12=xii 13=xiii 14=xiv 15=xv 16=xvi 17=xvii 18=xviii 19=xix
  20=xx jr=jr,junior,jnr sr=sr,senior,snr
`);
/** Numerals only at the end of a name. Elsewhere they are initials. */
export const LAST_NUMBERS = meanings("1=i 5=v 10=x");

/** Familiar forms that are not simply the start of the name. */
export const NICKNAMES = meanings(`
  william=bill,billy,willie,willy,liam robert=bob,bobby,robbie,robin richard=dick,rick,ricky,richie john=jack,johnny,jon
  james=jim,jimmy,jamie thomas=tom,tommy edward=ted,teddy,ned,eddie charles=charlie,chuck henry=harry,hank,hal
  joseph=joe,joey michael=mike,mick,mickey david=dave,davy anthony=tony andrew=andy,drew stephen=steve,steven
  francis=frank nicholas=nick lawrence=larry daniel=danny jacob=jake frederick=freddie,freddy gerald=jerry
  margaret=peggy,maggie,meg elizabeth=liz,lizzie,beth,betty,betsy,bess katherine=kate,katie,kathy,kitty
  susan=sue,susie sarah=sally mary=molly,polly anne=annie,nancy jennifer=jenny rebecca=becky deborah=debbie
  jose=pepe francisco=paco aleksandr=sasha dmitriy=dima mikhail=misha
`);

/** Letters that lose no accent by decomposition, and the Cyrillic and Greek alphabets. */
export const LATIN = meanings(`
  a=а,α b=б v=в,β g=г,ґ,γ d=д,δ,đ,ð e=е,ё,э,є,ε zh=ж z=з,ζ i=и,і,ї,η,ι,ı y=й,ы,υ k=к,κ l=л,λ,ł m=м,μ n=н,ν o=о,ο,ω,ø
  p=п,π r=р,ρ s=с,σ,ς t=т,τ u=у f=ф,φ kh=х ts=ц ch=ч,χ sh=ш shch=щ =ъ,ь yu=ю ya=я th=θ,þ x=ξ ps=ψ ae=æ oe=œ
`);

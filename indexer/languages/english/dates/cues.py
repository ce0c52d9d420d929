"""The words around a phrase that show whether it is a date, and which way it lies. All are in lower case."""

from indexer.words import word_set

ARTICLES = word_set("the a an its his her their our my your 's")
DETERMINERS = ARTICLES | word_set("this that")
PREPOSITIONS = word_set(
    "in on at by of for from to since until till through throughout during before after between into with against "
    "as over under near across without despite following amid about around"
)
CONJUNCTIONS = word_set("and or but when while where which who that because although though if so than then")
FUNCTION_WORDS = (DETERMINERS | PREPOSITIONS | CONJUNCTIONS) | word_set(
    "he she it they we i you there was were is are has had have will would could also however only saw both all "
    "many most some these those alone onward onwards"
)

# What comes before a month or a year.
LEADS_TIME = word_set("in since until till during throughout early late mid year fiscal circa dated pre post")
MAY_LEAD_TIME = LEADS_TIME | word_set(
    "by from to through into before after between of for as and or around spring summer autumn fall winter born died"
)
# What comes before a day in digits, and before a length of time.
LEADS_DAY = word_set("on since until till dated date posted updated published filed sent born died")
LEADS_LENGTH = word_set("for by of in within after last lasts lasted lasting reach reaches mark marks be is been")

# What marks a number as something else.
HEDGES = word_set("about around some nearly almost roughly approximately over than least most estimated another only")
CHANGES = word_set("rose risen fell up down increased decreased grew dropped cut reduced total population crowd")
LABELS = word_set(
    "flight number room route resolution resolutions section article page pp rule bill bills order model version "
    "boeing airbus windows nokia hill unit suite box ext extension code iso platform highway decree item serial "
    "ftse nikkei russell fortune apartment apt ste postcode zip"
)
STREETS = word_set(
    "street st avenue ave road rd boulevard blvd parkway pkwy drive lane ln highway hwy way place terrace plaza circle "
    "crescent freeway expressway turnpike pike broadway"
)
MEASURES = word_set(
    "% percent per pc million billion trillion m bn km kilometres kilometers kilometre kilometer miles mile metres "
    "meters metre meter feet foot ft yards yard acres acre hectares square sq tons ton tonnes tonne kg pounds pound lb "
    "litres liters gallons barrels dollars euros yen yuan mph rpm cc hp mw megawatts mhz hrs hours minutes seconds "
    "days weeks months years year points times degrees calories votes words pages strong mm cm bits bytes pixels"
)
CLOCKS = word_set("gmt utc bst est edt cet cest cst cdt pst pdt aest hrs local")
COUNTED = word_set(
    "people persons men women children troops soldiers police staff personnel civilians workers jobs employees "
    "residents students prisoners refugees protesters others more dead killed wounded injured infantry cavalry "
    "aircraft homes houses cases deaths casualties passengers fans members rebels demonstrators marchers strikers "
    "miners migrants inmates officers fighters volunteers villagers evacuees patients tourists pilgrims delegates"
)
YEARLY = word_set("levels prices figures results earnings sales profits revenues rates floods games olympics awards")

# What marks a month or a weekday as part of a name.
TITLES = word_set("mr mrs ms miss dr sir lady lord minister president secretary senator judge aunt theresa")
NAMED_AFTER_DAYS = word_set("times telegraph mail mirror express herald post independent show programme program school")
NAMES_OF_DAYS = word_set("black bloody good super cyber fat ash shrove sheffield")
SAYING = word_set("said says say told announced stated reported confirmed added warned")

# Tense. A prospective word looks ahead when an infinitive follows it: "agreed to meet".
PRESENT_BE = word_set("is are")
BE = PRESENT_BE | word_set("was were")
FUTURE = word_set("will shall ll wo won't upcoming forthcoming")
MODALS = word_set("would could may might must should can")
SCHEDULED = word_set("due scheduled rescheduled slated expected planned forecast payable effective deadline")
PROSPECTIVE = SCHEDULED | word_set(
    "set expect expects plan plans planning going likely poised hope hopes hoped hoping aim aims intend intends want "
    "wants agreed promised pledged vowed threatened threatening prepare prepares preparing ready is are calling "
    "ordered invited summoned supposed needs bailed custody"
)
TIMETABLED = word_set(
    "begins begin starts opens resumes expires ends closes takes meets meet faces plays go goes comes arrives leaves "
    "returns runs travels heads hosts continues kicks votes airs appears visits hold holds"
)
# In the plural, the bare verb is a timetable's only after such a subject: "the talks resume", "voters choose".
ON_TIMETABLE = word_set("games olympics talks negotiations elections primaries hearings polls schools classes voters")
TIMETABLED_PLURAL = word_set("open start resume reopen end close take return vote choose elect pick decide")
PUTS_OFF = word_set(
    "delayed delays postponed postpones adjourned adjourns extended extends deferred suspended remanded rescheduled "
    "pushed moved put given gave has have remain remains"
)
ARRANGED = word_set(
    "visiting flying travelling traveling meeting holding hosting coming leaving arriving playing voting retiring "
    "stepping marrying opening closing launching releasing returning heading moving starting ending expiring quitting"
)
# In the present, these look ahead to a day that is still to come: "is seeking re-election", "faces trial".
STANDING = word_set("seeking seeks seek facing faces face defending contesting challenging eyeing")
STANDING_FOR = word_set("running runs run standing stands stand vying vies bidding campaigning competing up candidate")
CONTESTS = word_set(
    "election elections reelection term seat office mayor governor president presidency senate congress parliament "
    "council ballot polls voters primary runoff referendum vote race title trial sentencing retrial nomination"
)
FIXES = word_set("set sets setting called calls calling fixed fixes announced announces confirmed ordered orders")
IRREGULAR_PAST = word_set(
    "was were had did wasn weren hadn didn couldn said told became began broke brought built bought came caught chose "
    "cut drew drove fell fled flew fought found gave got grew held hit kept knew led left lost made meant met paid put "
    "quit ran rose sank sat saw sent shook shot shut slid sold sought spent spoke stood stole struck swept swore "
    "taught thought threw took tore went withdrew won wrote blew burst beat born begun broken chosen done drawn driven "
    "fallen flown given gone grown heard known risen seen shown slain spoken stolen sworn taken thrown withdrawn "
    "written been"
)
NOT_PAST = word_set("need speed indeed hundred united red bed feed seed proceed exceed succeed ahmed mohammed mohamed")
VERBS = FUTURE | MODALS | PROSPECTIVE | TIMETABLED | TIMETABLED_PLURAL | ARRANGED | IRREGULAR_PAST
LEADS_DEADLINE = word_set("until till through by before for to")
STARTING = word_set("starting beginning")
LEADS_AFTERMATH = word_set("after following follows")
LOOKS_BACK = LEADS_AFTERMATH | word_set("since over about from with result results outcome losing winning last")
LEADS_CONDITION = word_set("when if once until unless")
FILLERS = CLOCKS | word_set("the early late mid end start of morning night midnight noon time am pm a p m . : - ,")

# Events that are announced beforehand, and those that are only ever reported afterwards.
OCCASIONS = word_set(
    "election elections vote poll polls polling ballot referendum runoff primary primaries presidential general "
    "parliamentary meeting summit talks conference session hearing trial debate deadline ceremony funeral wedding "
    "inauguration launch opening visit rally march strike match game final race season playoff playoffs campaign "
    "budget concert"
)
INCIDENTS = word_set(
    "attack attacks bombing bombings blast blasts explosion shooting shootings killing killings murder massacre raid "
    "clashes violence riot riots crash accident incident disaster quake earthquake tsunami fire collapse coup arrest "
    "arrests death ruling defeat victory win loss comments remarks terrorist terror"
)

# What keeps a date from becoming the one that a narrative has reached.
LOOKS_ELSEWHERE = word_set("since than until till for")
DIGRESSES = word_set("had would planned")
COMPARES = word_set("from than compared against versus over up down")
PARTS_OF_PERIOD = word_set("early late mid end start beginning middle of the spring summer autumn fall winter -")

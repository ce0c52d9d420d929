"""The words that give an English news sentence its shape."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _third_person(verb: str) -> str:
    if verb.endswith(("s", "sh", "ch", "x", "o")):
        return f"{verb}es"
    return f"{verb[:-1]}ies" if verb[-1] == "y" and verb[-2] not in "aeiou" else f"{verb}s"


def _forms(verbs: str) -> frozenset[str]:
    """With some misspellings, which match nothing. Irregular forms are listed beside their verb."""
    return frozenset(
        form
        for verb in verbs.split()
        for root in (verb.removesuffix("e"), verb + verb[-1], verb[:-1] + "i")
        for form in (verb, _third_person(verb), f"{root}ed", f"{root}ing")
    )


DETERMINERS = _words("a an the his her its their our my your this these those some any no each every another several")
PREPOSITIONS = _words("""
    about above across after against along alongside amid amidst among around as at before behind below between beyond
    by despite during following for from in including inside into like near of off on onto outside over per since than
    through throughout to toward towards under until upon versus via with within without
""")
CONJUNCTIONS = _words("and or but nor &")
RELATIVES = _words("who whom whose which that where")
SUBORDINATORS = _words("after although as because before if since though unless until when whether while how why what")
BE = _words("is are was were be been being")
AUXILIARIES = _words("""
    is are was were has have had will would can cannot could may might must shall should does do did
    isn't aren't wasn't weren't hasn't haven't won't wouldn't can't couldn't doesn't don't didn't
""")
ADVERBS = _words("also now still again then later just already not never yet further both all even almost soon thereby")
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | CONJUNCTIONS | RELATIVES | SUBORDINATORS | AUXILIARIES | BE
UNFINISHED = FUNCTION_WORDS | _words("such well least more less much far long due prior ahead part according not")
FRAMES = _words("""
    after ahead amid amidst as at citing despite during earlier early following for in last late later meanwhile on
    speaking today yesterday however but separately elsewhere
""")
SOURCES = _words("report reports police source sources official officials study poll rumor rumour")
PRONOUNS = _words("he she it they we i you his her its their him them")
NUMBERS = _words("""
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen
""")
PLURALS = _words("people police men women children media personnel staff crew youth clergy military they we")
NOT_ADVERBS = _words("family assembly rally ally supply monopoly anomaly reply apply comply rely fly italy july")
NOT_PARTICIPLES = _words("hundred speed need feed bed red shed seed exceed proceed succeed united armed alleged")

# The first list is seldom anything but a verb. The second is often a noun: "Israeli forces kill", "a storm forces".
_VERBS = """
    abandon abduct abolish accept accuse achieve acknowledge acquire acquit add adjourn admit adopt advise affect affirm
    agree allege allow amend announce annul apologise apologize appear apply appoint approve argue arrive ask
    assassinate assume attend authorise authorize avoid beat become begin behead believe bring buy cancel capsize
    capture carry catch celebrate choose clinch close collide come commemorate commence commit compete complete concede
    conclude condemn conduct confess confirm consider continue convene convict create criticise criticize decide declare
    defeat defend delete deliver demolish demonstrate deny depart deploy deport derail describe destroy detain detect
    detonate devastate develop die disappear disband disclose discover discuss dismantle dismiss disperse disqualify
    disrupt dissolve donate drown earn ease elect eliminate emerge enact endorse enter erupt establish evacuate exceed
    execute expand expel expire explode express extend extradite fail find flee forbid gather get give go grow halt hear
    hold identify impeach implement impose inaugurate indicate indict inform injure insist intend intensify intercept
    introduce invade investigate invite join kidnap kill leave legalise legalize lift lose make meet nominate observe
    occupy occur open oppose oust overthrow overtake overturn pass pay perform plead plunge postpone predict prepare
    prevent proclaim prohibit propose prosecute provide publish qualify quit raise ratify re-elect reach recapture
    receive recognise recognize recommend recover reduce refuse regain reinstate reject remain remove renew reopen
    repeal repel replace resign restore restrict resume retain retake retire reveal revoke sack say secure seek seize
    select sell send sever shoot shut sink slam soar speak spend stab steal submit succeed sue suffer suggest summon
    surpass surrender survive suspend swear take tell terminate testify threaten throw tighten try undergo unveil uphold
    urge veto violate vow warn win withdraw write break fall hit reiterate assert explain retract rescind engulf
    ignore unearth scramble clarify reaffirm renounce denounce abstain assure attain induct lodge unseat relocate
    inspect assign disagree apprehend adjust persuade encourage enforce relax settle sit stand determine notify
"""
_NOUNS_TOO = """
    act address advance aim ambush appeal approach arrest attack attempt award back ban bar battle blame blast block
    blow board bomb boycott burn call cause challenge change charge claim clash clear collapse crash cross cut damage
    debate decline delay demand draw drive drop end escape estimate exchange experience face fight file fine fire flood
    fly force form free freeze gain grant head host increase issue jail kick land launch lead limit lower march mark
    move name offer order pardon place plan pledge present promise protest pull push put quash raid rally ram recall
    record register release report request rescue return reverse riot rise rock rule run score see sentence set
    shell show sign spark spread stage start state step stop storm strike strip support sweep target test top travel
    trigger turn use visit vote walk wound tie ground feature finish mandate trap slide slip jump
    result petition voice detail scrap snare slash hand gun roll wreck lash batter purchase transfer dock debut
"""
PLAIN = _words(_VERBS) | _words(_NOUNS_TOO)
THIRD_PERSON = frozenset(map(_third_person, PLAIN))
NOUNS_TOO = _words(_NOUNS_TOO) | set(map(_third_person, _words(_NOUNS_TOO)))
IRREGULAR_PAST = _words("""
    became began blew broke brought bought came caught chose drew drove fell fled flew fought found froze gave got grew
    heard held led left lost made met overthrew paid ran rose said sank saw sent shot sold sought spent spoke stole
    stood struck swept swore threw told took upheld went withdrew won wrote
""")
IRREGULAR_PARTICIPLES = _words("born chosen given hit hurt known put seen set shown slain sworn taken thrown withdrawn")

# A clause can follow them with no "that".
SAYING = _forms("""
    say claim announce report state confirm warn admit allege declare believe suggest insist argue reveal estimate show
    rule find tell deny agree conclude indicate predict fear hope think acknowledge concede testify said told found
""")
# The phrase after them is no adjunct, even where an object comes first: "puts the army on alert".
NEED_PLACE = _forms("""
    put place base locate involve result engage participate interfere intervene invest succeed believe rely depend focus
    impose inflict keep kept remain stay blame declare spend spent set leave left take took bring brought
    ban cease stop halt suspend prohibit outlaw legalise legalize abolish throw threw dump
""")
# Their object needs what follows it: "accuses him of", "urges them to", "finds him guilty".
NEED_SEQUEL = _forms("accuse urge ask order allow force prevent describe compare regard call name find found give gave")
AWAITS_INFINITIVE = _forms("""
    call appeal invite advise authorise authorize enable encourage expect instruct nominate appoint choose elect permit
    persuade press pressure push require request select sentence want become became plan agree deal agreement attempt
""")
_SEQUELS = {
    "with": "charge replace",
    "of": "accuse convict acquit",
    "from": "bar prevent prohibit",
    "to": "sentence add send sent transfer order urge ask allow invite",
    "as": "appoint name nominate describe designate recognise recognize",
}
SEQUELS = {form: sequel for sequel, verbs in _SEQUELS.items() for form in _forms(verbs)}
TWO_OBJECTS = _forms("make made name declare appoint elect designate call give gave grant award")
NEGATIONS = _words("not no never cannot neither nor only")
# They hold only within what follows: "the worst flood in Kerala".
RANKS = _words("""
    first second third fourth fifth last most least best worst record largest biggest highest lowest deadliest longest
    oldest youngest strongest hottest coldest warmest wettest driest smallest fastest tallest richest heaviest greatest
    closest sharpest steepest earliest bloodiest costliest
""")
ENDS_TITLE = _words("Act Bill Law Report Award Awards Prize Treaty Convention")
VAGUE = _words("""
    man woman person suspect people question guidelines statement report law bill decree order measures plan plans
    effort meeting motion resolution warning agreement deal record
""")
TOLL = NUMBERS | _words("""
    people person persons others other civilians children men women soldiers police officers workers passengers dozens
    hundreds thousands scores many more least up nearly killed injured wounded dead missing hurt die dies died left
    reported seriously critically confirmed feared presumed go remain man woman child policemen militants members
    drown drowns drowned shot hospitalized hospitalised
""")

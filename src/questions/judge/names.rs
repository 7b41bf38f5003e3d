//! What the judge knows of people's names. All are folded, in lower case and without spaces.

use super::vocabulary::{WordSet, word_sets};

word_sets! {
    /// Each group is one first name.
    pub NICKNAMES = "abraham abe, albert al, alexander alex alexandre aleksandr sasha, andrew andy, anthony tony,
        benjamin ben, bernard bernie, bradley brad, cameron cam, catherine katherine kate cathy katie, charles charlie
        chuck chas, christopher chris, daniel dan danny, david dave, donald don, douglas doug, edward ed eddie ted,
        elizabeth liz beth betty, francis frank, frederick fred freddie, gerald gerry jerry, gordon gord gordie, gregory
        greg, henry hank, james jim jimmy, jeffrey geoffrey jeff geoff, jennifer jen jenny, john johnny jack, jonathan
        jon, joseph joe joey, joshua josh, kenneth ken kenny, lawrence laurence larry, leonardo leonard lionel leo,
        margaret maggie, martin marty, matthew matt, michael mike mick, nathan nate, nicholas nicklas nick, patrick pat,
        peter pete, philip phillip phil, raymond ray, richard rick dick, robert bob bobby rob robbie, ronald ron ronnie,
        samuel sam, sidney sid, stanley stan, stephen steven steve, susan sue, terence terry, theodore teddy theo,
        thomas tom tommy, timothy tim, vincent vince, walter walt, william bill billy will willie, zachary zach zack,
        harold harry, victoria vicky, rebecca becky, eugene gene, arnold arnie, jacob jake, mohandas mahatma";

    OTHER_FIRST_NAMES = "aaron adam adolf agatha alan alfred alice amelia amy andre ann anna anne antonio arthur
        audrey barack barbara barry brent brett brian bruce carl carlos charlotte christian claude connor craig dale
        dennis diana diego dominik dwight elton elvis emily emma eric ernest evgeni florence franklin franz friedrich
        gary george giuseppe glenn graham grant guy hans helen henri henrik herman howard hugh ian igor
        isaac ivan jacques jane jaromir jason jean joan johann johannes jose juan jules julia julie julius justin karl
        keith kevin kurt laura lewis louis luc ludwig marcel marco maria marie marilyn mario mark mary maurice
        max muhammad neil nelson nikola oliver oscar pablo paul pavel pierre ralph roald roger roy ryan salvador sarah
        scott sean serena sergei sigmund simon teemu usain victor vladimir wayne winston wolfgang yuri alessandro alexei
        anders andrea andrei angela anton antoine auguste auston bela benito bjorn boris brendan bruno bryan caroline
        cesar claudia clint colin cristiano dante darryl denis derek dmitri doris dorothy dustin dylan edgar edith
        edmund eduardo edvard edwin eleanor ella enrico enzo erik erwin ethan felix ferdinand fernando fidel
        francesco francisco francois frida fritz fyodor gabriel galileo georg georges giacomo gilles giovanni gregor
        guglielmo gustav gustave hannah hayley heinrich herbert hugo humphrey indira ingrid irene janet jesse jessica
        joel jorge josef jude judith judy karen kyle lance lars leon lisa lucy luis luke manuel mao marc
        marcus martina mats melissa meryl michel michelle miguel mikhail milan miles napoleon natalie nicolas nicolaus
        nicole niels nikita nikolai noah norman olga orson otto paolo pedro peggy pele pyotr quentin rachel rafael
        rene ricardo roberto rosa rosalind rudolf rudyard russell ruth sandra sandro sebastian shane sophia
        sophie steffi stefan stuart sylvia todd tyler valentina vasco vera viktor virginia werner whitney wilhelm
        woodrow homer louise lois";

    /// First and last names of people whom only a middle name tells from someone as well known.
    pub NAMESAKES = "johnadams oliverholmes georgebush michaeljordan";

    /// People who go by their first name.
    pub MONONYMS = "napoleon galileo dante elvis leonardo";
}

pub fn is_first_name(word: &str) -> bool {
    NICKNAMES.has(word) || OTHER_FIRST_NAMES.has(word)
}

//! What the judge knows of people's and places' names. All are folded, in lower case and without spaces.

use super::vocabulary::{WordSet, word_sets};

word_sets! {
    /// Each group is one first name.
    pub NICKNAMES = "abraham abe, albert al, alexander alex alexandre aleksandr sasha, andrew andy, anthony tony,
        benjamin ben, bernard bernie, bradley brad, cameron cam, catherine katherine kate cathy katie,
        charles charlie chuck, christopher chris, daniel dan danny, david dave, donald don, douglas doug,
        edward ed eddie ted, elizabeth liz beth betty, francis frank, frederick fred freddie, gerald gerry jerry,
        gordon gord gordie, gregory greg, henry hank, james jim jimmy, jeffrey geoffrey jeff geoff, jennifer jen jenny,
        john johnny jack, jonathan jon, joseph joe joey, joshua josh, kenneth ken kenny, lawrence laurence larry,
        leonardo leo, margaret maggie, martin marty, matthew matt, michael mike mick, nathan nate,
        nicholas nicklas nick, patrick pat, peter pete, philip phillip phil, raymond ray, richard rick dick,
        robert bob bobby rob robbie, ronald ron ronnie, samuel sam, sidney sid, stanley stan, stephen steven steve,
        susan sue, terence terry, theodore teddy theo, thomas tom tommy, timothy tim, vincent vince, walter walt,
        william bill billy will willie, zachary zach";

    OTHER_FIRST_NAMES = "aaron adam adolf agatha alan alfred alice amelia amy andre ann anna anne antonio arnold arthur
        audrey barack barbara barry brent brett brian bruce carl carlos charlotte christian claude connor craig dale
        dennis diana diego dominik dwight elton elvis emily emma eric ernest evgeni florence franklin franz friedrich
        gary george giuseppe glenn graham grant guy hans harold harry helen henri henrik herman howard hugh ian igor
        isaac ivan jacques jane jaromir jason jean joan johann johannes jose juan jules julia julie julius justin karl
        keith kevin kurt laura lewis lionel louis luc ludwig marcel marco maria marie marilyn mario mark mary maurice
        max muhammad neil nelson nikola oliver oscar pablo paul pavel pierre ralph roald roger roy ryan salvador sarah
        scott sean serena sergei sigmund simon teemu usain victor vladimir wayne winston wolfgang yuri alessandro alexei
        anders andrea andrei angela anton antoine auguste auston bela benito bjorn boris brendan bruno bryan caroline
        cesar claudia clint colin cristiano dante darryl denis derek dmitri doris dorothy dustin dylan edgar edith
        edmund eduardo edvard edwin eleanor ella enrico enzo erik erwin ethan eugene felix ferdinand fernando fidel
        francesco francisco francois frida fritz fyodor gabriel galileo georg georges giacomo gilles giovanni gregor
        guglielmo gustav gustave hannah hayley heinrich herbert hugo humphrey indira ingrid irene janet jesse jessica
        joel jorge josef jude judith judy karen kyle lance lars leon leonard lisa lucy luis luke mahatma manuel mao marc
        marcus martina mats melissa meryl michel michelle miguel mikhail milan miles napoleon natalie nicolas nicolaus
        nicole niels nikita nikolai noah norman olga orson otto paolo pedro peggy pele pyotr quentin rachel rafael
        rebecca rene ricardo roberto rosa rosalind rudolf rudyard russell ruth sandra sandro sebastian shane sophia
        sophie steffi stefan stuart sylvia todd tyler valentina vasco vera viktor virginia werner whitney wilhelm
        woodrow";

    /// Countries, continents, states and provinces.
    PLACES = "afghanistan albania algeria andorra angola argentina armenia australia austria azerbaijan bahamas bahrain
        bangladesh barbados belarus belgium belize benin bhutan bolivia bosnia botswana brazil brunei bulgaria
        burkinafaso burundi cambodia cameroon canada capeverde chad chile china colombia comoros congo costarica croatia
        cuba cyprus czechia czechrepublic denmark djibouti dominica ecuador egypt elsalvador england eritrea estonia
        eswatini ethiopia fiji finland france gabon gambia georgia germany ghana greece greenland grenada guatemala
        guinea guyana haiti honduras hungary iceland india indonesia iran iraq ireland israel italy ivorycoast jamaica
        japan jordan kazakhstan kenya kiribati korea kosovo kuwait kyrgyzstan laos latvia lebanon lesotho liberia libya
        liechtenstein lithuania luxembourg macedonia madagascar malawi malaysia maldives mali malta mauritania mauritius
        mexico moldova monaco mongolia montenegro morocco mozambique myanmar namibia nauru nepal netherlands newzealand
        nicaragua niger nigeria northkorea norway oman pakistan palau panama paraguay peru philippines poland portugal
        prussia qatar romania russia rwanda samoa sanmarino saudiarabia scotland senegal serbia seychelles siberia
        sierraleone singapore slovakia slovenia somalia southafrica southkorea southsudan spain srilanka sudan suriname
        swaziland sweden switzerland syria taiwan tajikistan tanzania thailand togo tonga tunisia turkey turkmenistan
        tuvalu uganda uk ukraine uruguay usa uzbekistan vanuatu venezuela vietnam wales yemen zambia zimbabwe
        africa antarctica asia europe oceania
        alabama alaska arizona arkansas california colorado connecticut dc delaware florida hawaii idaho illinois
        indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri
        montana nebraska nevada newhampshire newjersey newmexico newyork northcarolina northdakota ohio oklahoma oregon
        pennsylvania rhodeisland southcarolina southdakota tennessee texas utah vermont virginia washington westvirginia
        wisconsin wyoming
        alberta britishcolumbia manitoba newbrunswick newfoundland novascotia nunavut ontario quebec saskatchewan
        yukon";

    /// Cities that give their name to teams, besides those that share it with a state.
    pub CITIES = "anaheim atlanta baltimore boston brooklyn buffalo calgary carolina charlotte chicago cincinnati
        cleveland columbus dallas denver detroit edmonton greenbay hartford houston indianapolis jacksonville kansascity
        lasvegas losangeles memphis miami milwaukee montreal nashville newengland neworleans oakland orlando ottawa
        philadelphia phoenix pittsburgh portland sacramento sanantonio sandiego sanfrancisco sanjose seattle stlouis
        tampabay toronto vancouver vegas winnipeg";

    /// First and last names of people whom only a middle name tells from someone as well known.
    pub NAMESAKES = "johnadams oliverholmes";

    /// Each group names one thing. Numbers are in digits.
    pub ALIASES = "usa us unitedstates unitedstatesofamerica, uk unitedkingdom, ussr sovietunion, un unitednations,
        eu europeanunion, nz newzealand, netherlands holland, czechia czechrepublic, nyc ny newyorkcity newyork,
        jesus jesuschrist, la losangeles, ww1 wwi worldwar1 worldwari 1worldwar,
        ww2 wwii worldwar2 worldwarii 2worldwar";
}

pub fn is_first_name(word: &str) -> bool {
    NICKNAMES.has(word) || OTHER_FIRST_NAMES.has(word)
}

pub fn is_place(name: &str) -> bool {
    PLACES.has(name)
}

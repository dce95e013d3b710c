### Each sentence is said only under its condition in tutor/coach. Claim no more than the English does.

## Any game

why-any-legal = Säännöt sallivat tämän siirron.
why-only-card = Tämä on ainoa kortti, jonka saat pelata.
why-only-call = Muuta et saa nyt sanoa.
why-trials = Mikään valinta ei pärjännyt paremmin, kun valmentaja kokeili eri tapoja, joilla piilossa olevat kortit voivat jakautua.
why-all-equal =
    { $sure ->
        [yes] On aivan sama, minkä kortin pelaat.
       *[no] Näyttää olevan sama, minkä kortin pelaat.
    }
equal-all =
    { $sure ->
        [yes] Muut sallitut kortit ovat yhtä hyviä.
       *[no] Muut sallitut kortit näyttävät yhtä hyviltä.
    }
equal-several =
    { $sure ->
        [yes] Moni muukin kortti on yhtä hyvä.
       *[no] Moni muukin kortti näyttää yhtä hyvältä.
    }
equal-anyway =
    { $sure ->
        [yes] Tällä kertaa tosin yhtä hyvin
       *[no] Tällä kertaa tosin luultavasti yhtä hyvin
    } { $count ->
        [one] käy
       *[other] käyvät
    } { CARDS($cards) }.
equal-cards =
    { $sure ->
        [yes] Yhtä hyvin
       *[no] Luultavasti yhtä hyvin
    } { $count ->
        [one] käy
       *[other] käyvät
    } { CARDS($cards) }.
why-keep-higher = Säästä { CARD($kept) }. Se on vahvempi kortti, ja sillä on myöhemmin paremmat mahdollisuudet.
why-make-it-hard = Pääset tikissä johtoon, joten vastustaja tarvitsee voittoon paremman kortin.

## Pidro: calls and discards

why-forced = Jakajan on pakko huutaa, ja pienin huuto on turvallisin.
why-double = Näillä valteilla saatte luultavasti kaikki 14 pistettä. Huuto 28 tuplaa ne.
why-save-the-match = Jos vastustajien huuto onnistuu, he voittavat ottelun. Nyt kannattaa ottaa riski.
why-bid-tops =
    Jos valtti on { SUIT($suit) }, { CARDS($cards) } { $count ->
        [one] on varma tikki
       *[other] ovat varmoja tikkejä
    }. Varmoilla tikeillä saa vitoset talteen.{ $jump ->
        [yes] { " " }Korkeampaa huutoa on myös vaikeampi ylittää.
       *[no] { "" }
    }
why-bid-length =
    Ilman ässää huuto on riski. Mutta jos valtti on { SUIT($suit) }, sinulla on jo { $count } valttia: { CARDS($cards) }. Monella valtilla pysyt pidempään pelissä.{ $jump ->
        [yes] { " " }Korkeampaa huutoa on myös vaikeampi ylittää.
       *[no] { "" }
    }
why-bid-to-choose = Kätesi on vaatimaton, mutta korkeimman huudon tekijä valitsee valtin. Jos se on { SUIT($suit) }, sinulla on { CARDS($cards) }.
why-partner-bid = Pelikaverisi huuto on jo korkein. Korkeampi huuto olisi vaikeampi saada täyteen.
why-no-ace = Sinulla ei ole ässää, joten mikään maa ei tuo sinulle varmaa tikkiä.
why-past-the-limit = Parhaat valttisi olisivat { CARDS($cards) }. Ne riittävät yleensä huutoon { $limit }, mutta sinun pitäisi huutaa { $bid }.
why-bare-ace =
    Sinulla on { CARDS($cards) }, mutta ei muita valtteja { $count ->
        [one] sen
       *[other] niiden
    } seuraksi. Yksi varma tikki riittää harvoin.
why-defend = Jos huuto { $bid } epäonnistuu, menetätte { $bid } pistettä. Puolustajina pidätte kaikki pisteenne ilman riskiä.
why-let-the-dealer = Jos muutkin passaavat, jakajan on huudettava huonollakin kädellä, ja jakaja on vastustajasi.
why-partner-speaks-last = Pelikaverisi on jakaja ja huutaa viimeisenä, joten parinne voi vielä huutaa.
why-suit-tops =
    Silloin { CARDS($cards) } { $count ->
        [one] on varma tikki
       *[other] ovat varmoja tikkejä
    }.
why-suit-longest = Mikään muu maa ei anna sinulle yhtä monta valttia: { CARDS($cards) }.
why-suit-high =
    Silloin sinulla on { $count ->
        [one] iso valtti
       *[other] isoja valtteja
    }: { CARDS($cards) }.
why-suit-as-long = Mikään muu maa ei anna sinulle enempää valtteja kuin nämä: { CARDS($cards) }.
why-discard-plain = Tämä kortti ei ole valtti, joten et tarvitse sitä. Mikä tahansa muu kuin valtti käy.
why-sell-low = Tämä on pienin pisteetön valttisi.

## Pidro: cards

why-feed = Tikki on varmasti teidän. Anna siihen pisteitä.
why-partners-trick = Tikki on varmasti teidän. Säästä { CARD($kept) } myöhemmäksi.
why-take-the-lead = Tikki on varmasti teidän. Tällä kortilla pääset myös aloittamaan seuraavan.
why-opponents-out = Vastustajilla ei ole enää valtteja, joten loput tikit ovat teidän.
why-win-points = Tällä kortilla tikki on varmasti teidän, ja saatte { CARDS($cards, form: "of") }.
why-five-wins = Vastustajat eivät voi ylittää vitostasi tässä tikissä. Ota se nyt talteen.
why-home-for-a-five = Vastustajat eivät voi ylittää tätä korttia. Jos pelikaverillasi on vitonen, se on tässä tikissä turvassa.
why-point-wins = Vastustajat eivät voi ylittää tätä korttia tässä tikissä, joten sen piste on turvassa.
why-sure-trick = Tällä kortilla tikki on varmasti teidän.
why-lead-top = Kukaan ei voi ylittää tätä korttia. Jos vastustajalla on vielä valtteja, yksi niistä kuluu.
why-only-fives = Sinulla on vain vitosia, joten toinen niistä on pelattava.
why-five-on-partner = Tässä on riski, mutta vitonen on joskus pelattava, ja pelikaverisi { CARD($card) } johtaa tikkiä.
why-five-to-partner =
    { $leads ->
        [yes] Vitosella ei yleensä kannata aloittaa
       *[no] Tässä on riski
    }, mutta vitonen on joskus pelattava. Pelikaverisi pelaa vielä ja voi voittaa tämän tikin.
why-fight-for-five = Tikissä on { CARDS($cards) }. Taistele pisteistä korkeimmalla valtillasi.
why-above-five = Vitonen on vielä näkemättä. Pelaa sitä korkeampi kortti, niin vastustaja ei voita tikkiä vitosella.
why-force = Sen voi ylittää vain { CARDS($cards, form: "with") }. Joko tikki on teidän tai vastustajalta kuluu iso valtti.
why-save-five =
    { $risked ->
        [0] Tämä kortti ei anna vastustajille pisteitä.
       *[other] Tällä kortilla voit menettää vain yhden pisteen.
    } Säästä { CARDS($cards) } turvallisempaan tikkiin.
why-keep-for-a-five = Säästä { CARD($kept) }. Kukaan ei voi ylittää sitä, ja myöhemmin se voi napata tai pelastaa vitosen.
why-keep-the-top = Säästä { CARD($kept) }. Kukaan ei voi ylittää sitä, joten se voittaa tikin myöhemminkin.
why-two = Kakkosen piste jää teille, voitti tikin kuka tahansa.
why-save-points = Tämä kortti ei anna vastustajille pisteitä. Säästä { CARDS($cards) } turvallisempaan tikkiin.
why-no-points = Tämä kortti ei anna vastustajille pisteitä.
fault-gives-points =
    Vastustajat voittavat tämän tikin, joten { CARD($card) } antaa heille { $count ->
        [one] yhden pisteen
       *[other] { $count } pistettä
    }.
fault-risks-points =
    { CARD($card) } on { $count ->
        [one] yhden pisteen
       *[other] { $count } pisteen
    } arvoinen, ja vastustajat voivat voittaa tämän tikin.
fault-own-bid = Huutonne epäonnistuu todennäköisemmin.
fault-their-bid = Vastustajien huuto onnistuu todennäköisemmin.
fault-five-left = Tikki on varmasti teidän, joten vitonen olisi siinä turvassa. Sinulla on { CARDS($cards) }.

## Preferenssi: before the first lead

why-misere = Kaikki maasi ovat turvallisia: voit aina pelata aloituskorttia pienemmän.
why-misere-with-talon = Vain { CARDS($cards) } voidaan pakottaa voittamaan tikki, ja lesken jälkeen saat poistaa kaksi korttia.
suit-comes-later =
    { $other_suit ->
        [yes] { " " }Valtin valitset vasta lesken jälkeen.
       *[no] { "" }
    }
why-enough-tricks =
    Jos valtti on { SUIT($suit) }, isot korttisi ja pitkät maasi tuovat noin { $count } tikkiä. Se riittää.{ $holds ->
        [yes] { " " }Etumiehenä sinun ei tarvitse korottaa.
       *[no] { "" }
    }{ suit-comes-later }
why-avoid-all-pass =
    { $near ->
        [yes] Jos valtti on { SUIT($suit) }, tikkejä on nopeasti laskien { $count }, ja leski voi tuoda lisää.
       *[no] Valtti voisi olla { SUIT($suit) }, ja leski voi tuoda lisää tikkejä.
    } Jos kaikki passaavat, tikeistä on haittaa, ja sinulla on isoja kortteja.{ suit-comes-later }
why-talon-may-help = Jos valtti on { SUIT($suit) }, tikkejä on nopeasti laskien { $count }. Tarvitset { $wanted }, ja leski voi tuoda loput.{ suit-comes-later }
why-more-than-the-count = Jos valtti on { SUIT($suit) }, tarvitset { $wanted } tikkiä. Isot korttisi ja leski voivat riittää siihen.{ suit-comes-later }
why-too-few-tricks =
    { $count ->
        [0] Sinulla ei ole yhtään varmaa tikkiä
       *[other] Nopeasti laskien saat vain { $count ->
            [one] yhden tikin
           *[other] { $count } tikkiä
        }
    }. Jos valtti on { SUIT($suit) }, sinun pitäisi luvata { $wanted }.
why-pass-pays = Lesken avulla sitoumuksesi onnistuisi usein. Silti passi toi valmentajan kokeiluissa paremman tuloksen.
why-needs-the-talon = Ilman leskeä et saa poistaa kortteja, ja { CARDS($cards) } voidaan pakottaa voittamaan tikki.
why-discard-risky = Sinulla on liian vähän sitä pienempiä kortteja, joten puolustajat voisivat pakottaa sen voittamaan tikin.
why-discard-highest = Tämä on korkein korttisi tässä maassa, ja misäärissä isot kortit ovat vaarallisia.
why-discard-to-trump = Tämä on viimeinen korttisi tätä maata. Jos valtti on { SUIT($trump) }, voit sitten lyödä { SUIT($suit, form: "of") } valtilla.
why-discard-loser =
    Puolustajilla on tässä maassa { $count ->
        [one] yksi isompi kortti
       *[other] { $count } isompaa korttia
    }. Pidä valtit ja varmemmat tikit.
why-no-trump = Sinulla on iso kortti joka maassa, joten pääset takaisin aloittamaan ilman valttejakin.
why-no-trump-on-lead = Aloitat itse, eikä valtittomassa pelissä kukaan voi lyödä valtilla isoja korttejasi.
why-no-higher = Tarjouksesi on jo { BID($bid) }. Valttipelissä sinun pitäisi luvata enemmän tikkejä.
why-contract = Silloin valttisi ovat { CARDS($cards) }. Muiden isojen korttiesi kanssa ne tuovat noin { $count } tikkiä.
why-careful-contract = Silloin valttisi ovat { CARDS($cards) }. Voit saada { $count } tikkiä, mutta epäonnistuminen maksaa enemmän kuin korkeampi sitoumus tuo.
why-lowest-contract = Silloin valttisi ovat { CARDS($cards) }. Lupaa niin vähän kuin tarjouksesi sallii, sillä jokainen lisätikki kasvattaa riskiä.
why-bold-contract = Silloin valttisi ovat { CARDS($cards) }. Tämä käsi saa yleensä enemmän tikkejä kuin nopea lasku näyttää, ja vain luvatut tikit tuovat puljaa.
why-whist-sure =
    Puolustuksen pitää saada { $quota ->
        [one] yksi tikki
       *[other] { $quota } tikkiä
    }, ja jo valttisi riittävät siihen varmasti: { CARDS($cards) }.
why-whist = Sinulla on kortteja, joilla voi saada tikkejä: { CARDS($cards) }. Saat tikeistäsi vistipisteitä vain, jos vistaat.
why-whist-trumps = Sinulla on { $count } valttia, ja pienikin valtti voi voittaa, kun jokin maa loppuu. Saat tikeistäsi vistipisteitä vain, jos vistaat.
why-whist-together = Toinen puolustaja vistasi, joten et ole yksin vastuussa. Jos passaat, tikkisi lasketaan hänelle.
why-no-honours = Sinulla ei ole ässää eikä suojattua kuningasta, ja valtteja on vähän. Passista ei tule kekoa.
why-not-alone =
    Toinen puolustaja passasi. Vastaisit yksin { $quota ->
        [one] yhdestä tikistä
       *[other] { $quota } tikistä
    }, eivätkä omat korttisi lupaa niin paljon.
why-short-of-half =
    Puolustuksen pitää saada { $quota ->
        [one] yksi tikki
       *[other] { $quota } tikkiä
    }, eivätkä korttisi lupaa siitä puoltakaan. Passista ei tule kekoa.
why-may-be-trumped =
    Puolustuksen pitää saada { $quota ->
        [one] yksi tikki
       *[other] { $quota } tikkiä
    }, eivätkä isot korttisi ole varmoja: pelinviejä voi lyödä ne valtilla. Passista ei tule kekoa.

## Preferenssi: leading for tricks

fault-own-contract = Sitoumuksesi epäonnistuu todennäköisemmin.
fault-their-contract = Pelinviejän sitoumus onnistuu todennäköisemmin.
why-draw-trumps = Pelaa puolustajien valtit pois, jotta he eivät voi lyödä isoja korttejasi valtilla.
why-drive-out-trumps = Tämä valtti voi hävitä, mutta se kuluttaa puolustajien valtteja. Sitten muut korttisi ovat paremmin turvassa.
why-sure-winner = Vastustaja ei voi ylittää tätä korttia, joten tikki on varma.
why-top-of-suit = Muilla ei ole tässä maassa isompaa korttia. Vain valtti voi voittaa sen.
why-force-out =
    Tässä maassa sen voi ylittää vain { CARDS($cards, form: "with") }. Pakota { $count ->
        [one] se kortti
       *[other] ne kortit
    } esiin, niin { CARD($kept) } on maan korkein kortti.
why-force-to-trump = Pelinviejällä ei ole enää { SUIT($suit, form: "some") }. Jos hänellä on valtti, se kuluu tähän tikkiin.
why-partner-trumps = Toisella puolustajalla ei ole enää { SUIT($suit, form: "some") }, joten hän voi ehkä lyödä valtilla.
why-declarer-cannot-win = Pelinviejällä ei ole { SUIT($suit, form: "some") } eikä valttia, joten puolustus saa tikin.
why-long-suit = Sinulla on { $own } { SUIT($suit, form: "some") } ja muilla yhteensä enintään { $count }. Kun muiden kortit loppuvat, viimeiset omasi voivat voittaa.
why-short-suit = Tämä on viimeinen korttisi tätä maata. Kun { SUIT($suit, form: "some") } pelataan uudelleen, voit ehkä lyödä valtilla.
why-low-from-honour = Säästä { CARD($kept) }. Se on maansa korkein kortti, kun { CARD($card) } on pelattu.
why-let-them-lead = Älä avaa maata, jossa sinulla on { CARD($kept) }. Koska { CARD($card, form: "some") } ei ole vielä näkynyt, on parempi, että joku muu aloittaa sillä maalla.
why-lose-it-now = Tämä kortti voi hävitä. Luovu siitä nyt, kun sinulla on vielä valtti, jolla pääset takaisin aloittamaan.
why-through-the-declarer = Pelinviejän on pelattava seuraavana. Toinen puolustaja näkee hänen korttinsa ennen omaa valintaansa.
why-keep-winners =
    Säästä { CARDS($cards) } myöhemmäksi. Muilla ei ole { $count ->
        [one] siinä maassa
       *[other] niissä maissa
    } isompia kortteja.
why-costs-them = Tässä maassa sen voi ylittää vain { CARDS($cards, form: "with") }. Joko korttisi voittaa tai muilta kuluu iso kortti.
why-trump-lead = Kun aloitat valtilla, et avaa pelinviejälle mitään muuta maatasi.
why-little-to-lose =
    Tästä maasta on näkemättä vielä { $count ->
        [one] yksi isompi kortti
       *[other] { $count } isompaa korttia
    }, joten et menetä paljon.

## Preferenssi: following for tricks

why-trump-low = Sinulla ei ole { SUIT($suit, form: "some") }, joten on pelattava valttia. Käytä pientä valttia ja säästä { CARD($kept) }.
why-overtake = Puolustus saa tikin joka tapauksessa. Kun voitat sen itse, pääset aloittamaan seuraavan.
why-win-cheaply = Ylität { CARD($over, form: "of") } mahdollisimman halvalla, eikä vastustaja enää pelaa tähän tikkiin.
why-win-and-keep-low = Vastustaja ei enää pelaa tähän tikkiin, joten sinun puolesi voittaa sen. Säästä { CARD($kept) }: pienellä kortilla voit myöhemmin antaa aloituksen muille.
why-just-over = Ylität { CARD($over, form: "of") } mahdollisimman halvalla. Seuraava pelaaja tarvitsee voittoon paremman kortin.
why-unblock = Tämä kortti ei voita tikkiä. Säästä pieni { CARD($kept) }, niin voit myöhemmin päästää toisen voittamaan ja aloittamaan.
why-partner-leads = Toisen puolustajan { CARD($over) } johtaa tikkiä. Pelaa pieni kortti.
why-cannot-win = Et voi ylittää { CARD($over, form: "some") }. Pelaa pieni kortti.
why-partner-plays-last = Toinen puolustaja pelaa viimeisenä ja voi voittaa tikin. Säästä { CARD($kept) }.
why-wait = Näkemättä on vielä { CARD($kept, form: "some") } isompi kortti, ja vastustaja pelaa sinun jälkeesi. Pelaa pieni kortti ja säästä iso.
why-hold-up = Anna tämän tikin mennä. Säästä { CARD($kept) } vartioimaan maataan.
why-keep-the-guard = Pidä { CARD($kept, form: "of") } suojana pieni kortti. Silloin { CARD($card) } ei saa isoa korttiasi kiinni.
why-declarer-lacks-it = Pelinviejällä ei ole { SUIT($suit, form: "some") }, joten sitä maata ei tarvitse vartioida.
why-watch-the-suit = Pelinviejällä voi vielä olla { SUIT($suit, form: "some") }. Säästä { CARD($kept) }, jotta voit ylittää pienemmän kortin.

## Preferenssi: avoiding tricks

why-duck = Pelaa niin iso kortti kuin voit, kunhan se jää { CARD($over, form: "of") } alle. Säästä pienet kortit myöhemmäksi.
why-stay-under = Kortti jää { CARD($over, form: "of") } alle, joten et saa tikkiä.
why-all-tops = Kukaan ei voi ylittää mitään korttiasi, joten et pääse aloituksesta eroon.
why-lead-under-all = Kaikki muiden kortit tässä maassa ovat isompia. Jos jollakulla on { SUIT($suit, form: "some") }, hän joutuu ylittämään korttisi.
why-empty-the-suit = Tämä on viimeinen korttisi tätä maata. Kun { SUIT($suit, form: "some") } pelataan uudelleen, saat heittää pois minkä kortin haluat.
why-shed-high = Hankkiudu nyt eroon isosta kortista. Säästä { CARD($kept) }, jotta pääset myöhemmin muiden korttien alle.
why-lead-low =
    Tämän pienempää et voi tässä maassa pelata, ja näkemättä on vielä { $count ->
        [one] yksi isompi kortti
       *[other] { $count } isompaa korttia
    }.
why-keep-an-exit = Kukaan ei voi ylittää tätä korttia. Pelaa se nyt, kun sinulla on vielä { CARD($kept) }, jolla voit päästä aloituksesta eroon.
why-throw-danger = Sinulla ei ole { SUIT($suit, form: "some") }, joten et voi saada tätä tikkiä. Heitä pois kortti, joka voisi voittaa myöhemmin.
why-throw-freely = Sinulla ei ole { SUIT($suit, form: "some") }, joten tämä kortti ei voi voittaa tikkiä.
why-take-high = Saat tikin joka tapauksessa, joten hankkiudu eroon isosta kortista.
why-hope-low = Pelaa pieni kortti. Seuraava pelaaja voi vielä joutua ylittämään sen.
why-all-go-over = Mikään korttisi tässä maassa ei jää tikin korkeimman kortin alle.

## Preferenssi: against a misère

why-under-the-declarer = Jää pelinviejän { CARD($over, form: "of") } alle, jotta hän voi saada tikin.
why-declarer-is-under = Pelinviejä väisti jo tämän tikin. Käytä iso kortti ja säästä { CARD($kept) } seuraavaan yritykseen.
why-keep-the-trick-low =
    Pidä tikki matalana. Pelinviejä voi joutua voittamaan sen { $count ->
        [one] { CARDS($cards, form: "with") }
       *[other] jollakin näistä: { CARDS($cards) }
    }.
why-keep-a-weapon = Misääri kaadetaan pienillä korteilla. Käytä nyt isompi ja säästä { CARD($kept) }.
why-no-weapon = Pelinviejällä ei ole isompaa { SUIT($suit, form: "some") }, joten tällä kortilla et voisi pakottaa häntä voittamaan.
why-keep-an-entry = Säästä { CARD($kept) }. Isolla kortilla voit myöhemmin voittaa tikin ja valita aloituksen.
why-lead-to-catch =
    Pelinviejä voi joutua voittamaan tämän tikin { $count ->
        [one] { CARDS($cards, form: "with") }
       *[other] jollakin näistä: { CARDS($cards) }
    }.
why-partner-throws = Toisella puolustajalla ei ole { SUIT($suit, form: "some") }, joten hän voi heittää pois kortin, joka on tiellä.
why-strip-low-cards = Jos pelinviejällä on pieni { SUIT($suit) }, pakota hänet käyttämään se nyt.
why-give-partner-the-lead = Toisen puolustajan on ylitettävä se, joten seuraava aloitus voi tulla häneltä.

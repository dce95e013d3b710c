## Analyse a deal

analyse = Tutki jakoa
study-heading = Oma jako
study-how = Pelasitko jaon oikealla pakalla? Syötä korttisi, niin näet, mikä valinta olisi kannattanut.
study-tab-cards = Kortit
study-tab-moves = Pelin kulku
study-intro-preferenssi = Napauta ne kymmenen korttia, jotka sait jaossa. Jätä tyhjiksi kädet, joita et tiedä.
study-intro-pidro = Napauta yhdeksää ensimmäistä korttiasi tai vain valttejasi. Jätä tyhjiksi kädet, joita et tiedä.
study-paste = Liitä tai kirjoita kortit
study-paste-how = Yksi käsi menee valitulle pelaajalle. Jos käsiä on monta, kirjoita ne eri riveille myötäpäivään, oma ensin. Merkitse maat ♠ ♥ ♦ ♣ tai S H D C. Voit myös erottaa ne pisteillä järjestyksessä pata, hertta, ruutu, risti: AKJ8.A8.QT.97.
study-read = Käytä näitä kortteja
study-clear = Aloita uusi jako
hand-unreadable = En osaa lukea kättä ”{ $value }”. Kirjoita ensin maa ja sitten sen kortit, esimerkiksi ♠AKJ8 ♣97.
study-hand-count = Kirjoita 1–{ $limit } kättä, kukin omalle rivilleen.
study-pile-full = Sinne mahtuu vain { $limit } korttia. Saat kortin pois napauttamalla sitä.
study-own-hand-empty = Syötä ensin omat korttisi.
study-own-hand-short = Käteesi tarvitaan { $wanted } korttia. Nyt niitä on { $count }.
study-hand-or-none = { $who }: syötä kaikki { $wanted } korttia tai ei yhtään. Nyt niitä on { $count }.
study-later-preferenssi = Mitkä kaksi korttia leskessä oli?
study-later-pidro = Mitkä valtit tulivat avuissa? Jos niitä ei tullut, jatka suoraan.
study-talon-first = Syötä ensin lesken kortit.
study-ask-call =
    { $you ->
        [yes] Mitä sanoit?
       *[no] Mitä { $who } sanoi?
    }
study-ask-discard =
    { $you ->
        [yes] Minkä kortin poistit?
       *[no] Minkä kortin { $who } poisti?
    }
study-ask-play =
    { $you ->
        [yes] Minkä kortin pelasit?
       *[no] Minkä kortin { $who } pelasi?
    }
study-out = Ei enää valtteja
study-move-unknown = Se siirto ei käy nyt.
study-trumps-missing = Osa valteista ei mahdu kenenkään käteen, joten jakoa ei voi muodostaa. Tarkista syöttämäsi kortit ja siirrot.
study-moves-left-out =
    { $count ->
        [one] Viimeinen siirto ei
       *[other] Viimeiset { $count } siirtoa eivät
    } sovi näihin kortteihin. Uusi siirto korvaa { $count ->
        [one] sen
       *[other] ne
    }.
study-needs-all-cards = Valmentaja arvioi huudon vain, jos se tietää kaikki yhdeksän korttiasi.
study-show-options = Näytä vaihtoehdot
study-all-moves = Muut vaihtoehdot
study-tricks = Pelatut tikit
study-list-mistakes = Näytä virheeni tähän asti
study-mistakes = Omat valintasi
study-mistakes-count =
    Arvioituja valintoja: { $count }. { $worse ->
        [0] Mikään ei ollut selvästi parasta huonompi.
       *[other] Selvästi parasta huonompia: { $worse }.
    }
study-not-all-weighed = Kaikkia valintojasi ei voitu arvioida.
study-potential = Mihin kukin olisi pystynyt
study-potential-preferenssi = Tikit pelinviejänä, kun etumies aloittaa ja kaikki pelaavat avoimin kortein virheettä. Misäärissä tavoite on 0. Pelinviejä ottaa lesken ja tekee parhaan poiston.
study-potential-pidro = Pisteet, jotka pelaajan pari saa, jos hän aloittaa ja kaikki pelaavat näillä valteilla avoimin kortein virheettä.
study-play-on = Pelaa tästä eteenpäin
study-make-step = Tee tästä oppitunnin vaihe
study-unknown-are-dealt = Jatkopeliä tai oppituntia varten tuntemattomat kortit jaetaan niin, että ne sopivat antamiisi tietoihin.
study-share = Jaa linkki tähän tilanteeseen
study-lesson-title = Oma jako
study-no-step = Tästä tilanteesta ei saa tehtävää. { $problem }
options = Vaihtoehdot
options-how-whists = Luku kertoo, montako vistipistettä pelaaja saa jaosta keskimäärin. Valmentaja käyttää vain sitä, minkä pelaaja näki. Tee siirto napauttamalla sitä.
options-how-points = Luku kertoo, montako pistettä enemmän pari saa keskimäärin kuin vastustajat. Valmentaja käyttää vain sitä, minkä pelaaja näki. Tee siirto napauttamalla sitä.
option-equal = Yhtä hyvä kuin paras kaikissa kokeilluissa jaoissa.
option-close = Ero voi olla sattumaa.
option-worse-whists = Keskimäärin { $amount } vistipistettä huonompi kuin paras.
option-worse-points = Keskimäärin { $amount } pistettä huonompi kuin paras.
option-open-preferenssi =
    Avoimin kortein pelinviejä saa silloin { $count ->
        [one] { $count } tikin
       *[other] { $count } tikkiä
    }.
option-open-pidro =
    Avoimin kortein pari saa silloin { $count ->
        [one] { $count } pisteen
       *[other] { $count } pistettä
    }.
options-for = Vuorossa on { $who }. Neuvot on kirjoitettu hänelle.
option-level = Keskimäärin yhtä hyvä kuin paras.
option-best = Mikään valmentajan arvioimista siirroista ei ollut parempi.
study-strain = Peli
study-misere-is-open = Misäärissä puolustajien kortit ovat avoinna. Syötä ne kohdassa ”Kortit”, niin näet vaihtoehdot.
study-trumps-unplaced = Silloin kaikki nämä valtit eivät mahtuisi kenenkään käteen: { CARDS($cards) }.
study-hand-too-long = { $who }: kortteja on { $count }, mutta niitä mahtuu vain { $limit }.
study-shown-void = Aiemmista tikeistä näkyy, ettei { $who } voi pelata tuota korttia.
study-cannot-lie-so = Silloin { $who } olisi ilman maata, jonka kortit eivät mahdu muillekaan. Tarkista tähän asti syötetyt kortit.

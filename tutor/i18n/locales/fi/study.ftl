## Analyse a deal

analyse = Tutki jakoa
study-heading = Oma jako
study-how = Pelasitko oikeilla korteilla? Syötä korttisi, niin näet, mikä valinta olisi kannattanut.
study-tab-cards = Kortit
study-tab-moves = Pelin kulku
study-intro-preferenssi = Napauta kymmentä korttiasi sellaisina kuin ne jaettiin. Jätä tyhjiksi kädet, joita et tiedä.
study-intro-pidro = Napauta yhdeksää ensimmäistä korttiasi tai vain valttejasi. Jätä tyhjiksi kädet, joita et tiedä.
study-paste = Liitä tai kirjoita kortit
study-paste-how = Yksi käsi menee valitulle pelaajalle. Jos käsiä on monta, kirjoita ne eri riveille myötäpäivään, oma ensin. Maat voi merkitä ♠ ♥ ♦ ♣ tai S H D C, tai erottaa pisteillä tässä järjestyksessä: AKJ8.A8.QT.97.
study-read = Käytä näitä kortteja
study-clear = Aloita uusi jako
hand-unreadable = En osaa lukea kättä ”{ $value }”. Kirjoita ensin maa ja sitten sen kortit, esimerkiksi ♠AKJ8 ♣97.
study-hand-count = Kirjoita 1–{ $limit } kättä, kukin omalle rivilleen.
study-pile-full = Sinne mahtuu vain { $limit } korttia. Saat kortin pois napauttamalla sitä.
study-own-hand-empty = Syötä ensin omat korttisi.
study-own-hand-short = Käteesi tarvitaan { $wanted } korttia. Nyt niitä on { $count }.
study-hand-or-none = { $who }: syötä kaikki { $wanted } korttia tai ei yhtään. Nyt niitä on { $count }.
study-later-preferenssi = Mitkä kaksi korttia leskessä oli?
study-later-pidro = Mitä valtteja tuli apukortteina? Jos ei yhtään, jatka suoraan.
study-talon-first = Syötä ensin lesken kortit.
study-ask-call =
    { $you ->
        [yes] Mitä sanoit?
       *[no] Mitä { $who } sanoi?
    }
study-ask-discard =
    { $you ->
        [yes] Minkä kortin panit pois?
       *[no] Minkä kortin { $who } pani pois?
    }
study-ask-play =
    { $you ->
        [yes] Minkä kortin pelasit?
       *[no] Minkä kortin { $who } pelasi?
    }
study-out = Ei enää valtteja
study-move-unknown = Se siirto ei käy nyt.
study-cannot-lie-so = Tuo kortti ei sovi siihen, mitä tiedetään. Pelattujen korttien perusteella se ei voinut olla tällä pelaajalla, tai hänen oli pelattava toista maata.
study-trumps-missing = Osa valteista ei mahdu mihinkään syöttämääsi käteen. Tarkista kädet ensin.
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
study-all-moves = Sanottiin jotain muuta
study-tricks = Pelatut tikit
study-potential = Mihin kukin olisi pystynyt
study-potential-preferenssi = Tikit pelinviejänä, kun etumies aloittaa ja kaikki pelaavat avoimin kortein virheettä. Pelinviejä ottaa lesken ja panee kortit pois tavalliseen tapaan, joten ovelampi valinta voi tuoda paremman tuloksen.
study-potential-pidro = Pisteet, jotka pelaajan pari saa, jos hän aloittaa ja kaikki pelaavat näillä valteilla avoimin kortein virheettä.
study-play-on = Pelaa tästä eteenpäin
study-make-step = Tee tästä oppitunnin vaihe
study-unknown-are-dealt = Jatkopeliä tai oppituntia varten tuntemattomat kortit jaetaan niin, että ne sopivat kaikkeen syöttämääsi.
study-share = Lähetä linkki tähän
study-lesson-title = Oma jako
study-no-step = Tästä tilanteesta ei saa tehtävää. { $problem }
options = Vaihtoehdot
options-how-whists = Luku kertoo, montako vistipistettä pelaaja saa jaosta keskimäärin. Valmentaja käyttää vain sitä, minkä pelaaja näki. Tee siirto napauttamalla sitä.
options-how-points = Luku kertoo, montako pistettä enemmän pari saa keskimäärin kuin vastustajat. Valmentaja käyttää vain sitä, minkä pelaaja näki. Tee siirto napauttamalla sitä.
option-equal = Se pärjäsi jokaisessa kokeilussa yhtä hyvin kuin paras.
option-close = Se on niin lähellä parasta, ettei kokeiluista näe eroa.
option-worse-whists = Se on keskimäärin { $amount } vistipistettä parasta huonompi.
option-worse-points = Se on keskimäärin { $amount } pistettä parasta huonompi.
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
options-for = Valmentaja puhuu tässä sille, jonka vuoro on: { $who }.

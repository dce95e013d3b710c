## Why a keeper's own numbers differ

or = tai
found = Mitä löysin
found-differ =
    { $count ->
        [one] Yksi
       *[other] { $count }
    } luvuistasi poikkeaa. Katso kohta ”Mitä löysin”.
found-differences = Poikkeavat luvut
found-yours = Sinulla
found-right = Oikein
found-difference = { $box }: sinulla on { $own }, mutta oikea luku on { $right }.
found-more =
    { $count ->
        [one] Yksi muu mahdollinen syy
       *[other] { $count } muuta mahdollista syytä
    }
found-numbers =
    { $count ->
        [one] Tämä antaa
       *[other] Jokainen näistä antaa
    } täsmälleen sinun lukusi:
found-totals =
    { $count ->
        [one] Tämä antaa
       *[other] Jokainen näistä antaa
    } täsmälleen sinun loppusummasi:
found-results =
    Loppulaskussa { $count ->
        [one] tämä antaa
       *[other] jokainen näistä antaa
    } täsmälleen sinun tuloksesi:
found-no-numbers = Mikään tuntemani virhe ei anna täsmälleen sinun lukujasi.
found-no-totals = Mikään tuntemani virhe ei anna täsmälleen sinun loppusummiasi. Napauta pöytäkirjasta poikkeavaa ruutua ja vertaa sen jakoja paperiisi.
found-no-results = Tuloksesi eivät täsmää loppusummiin, eikä mikään tuntemani virhe selitä eroa. Laske vaihe vaiheelta, niin tarkistan jokaisen rivin.
found-give-totals = Anna myös kaikki omat loppusummasi, niin vertaan niitä ruutu ruudulta.
found-too-long = Etsin virheitä yksittäisistä jaoista vain, jos jakoja on enintään { $limit }.
found-totals-right = Omat loppusummasi ovat oikein.
found-settled-rightly = Tuloksesi on laskettu oikein omista loppusummistasi, joten vika ei ole loppulaskussa.
cause-habit = Toistuva virhe jaoissa { $deals }. { $slip }
cause-deal = Jako { $deals } ({ $box }). { $slip }
cause-row-missing = Jako { $deals } jäi kokonaan kirjaamatta.
cause-row-twice = Jako { $deals } kirjattiin kahdesti.
cause-pen-missing = Jako { $deals } ({ $box }). Luku { $right } jäi kirjaamatta.
cause-pen-twice = Jako { $deals } ({ $box }). Luku { $right } kirjattiin kahdesti.
cause-pen-digits = Jako { $deals } ({ $box }). Numerot vaihtoivat paikkaa: kirjasit { $wrong }, mutta oikea luku on { $right }.
cause-pen-misplaced = Jako { $deals } ({ $box }). Luku { $right } meni väärään ruutuun ({ $other }).
cause-total-carry = Laskuvirhe ({ $box }): kirjasit { $wrong }, mutta oikea luku on { $right }.
cause-total-digits = Lasketun summan numerot vaihtoivat paikkaa ({ $box }): kirjasit { $wrong }, mutta oikea luku on { $right }.
cause-settling = Loppulasku. { $slip }
cause-step = Yksi loppulaskun rivi ({ $box }). { $slip }
cause-convention = Jaot on kirjattu toisella laskutavalla: { $convention }.
cause-after-the-end = Kirjasit myös jaot, jotka pelattiin pelin päättymisen jälkeen.
cause-also-late = Tässä ovat mukana myös pelin päättymisen jälkeiset jaot.
cause-also-evened = Tässä tulokset ovat tasattuja tuloksia.
slip-consolation-omitted = Et kirjannut epäonnistuneesta sitoumuksesta hyvitystä kenellekään.
slip-shares-unrounded = Et pyöristänyt osuuksia vaiheessa 2.
slip-evening-forgotten = Et tasannut puljia ensin.
slip-evening-single = Lisäsit puuttuvasta puljapisteestä yhden kekopisteen. Leningradissa lisätään kaksi.
own-totals = Omat loppusummasi
own-totals-how = Kirjoita paperisi jokaisen ruudun viimeinen luku, ja 0, jos ruutu on paperissa tyhjä. Jätä tyhjäksi vain se, mitä et tiedä.
check-edit-totals = Muokkaa loppusummia
check-edit-deals = Muokkaa jakoja
keeper-totals-differ = Tiedoston loppusummat eivät vastaa sen jakoja. Pistelaskuri käyttää jakoja. ”Tarkista pöytäkirja” etsii syyn.
memo-unreadable = Tämän sivun tietoja ei voitu palauttaa.

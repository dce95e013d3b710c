## Verdicts

func-title-right = Oikein!
func-title-wrong = Ei vielä
func-title-unfinished = Sinun vuorosi
func-passed = Funktiosi antoi oikean vastauksen kaikissa { $count } kokeillussa tapauksessa.
func-failed = Kokeiltuja tapauksia oli { $count }, ja niistä { $wrong } meni väärin. Alla on pienin väärin mennyt tapaus.
func-unfinished = Funktio ei vielä palauta vastausta. Korvaa rivi ”return ...” omalla koodillasi, joka palauttaa vastauksen, ja suorita solu. Tässä on esimerkki.
func-only-prints = Funktio tulostaa jotain, mutta ei palauta vastausta. Anna vastaus sanalla ”return”.
func-no-answer = Alla olevassa tapauksessa funktio ei palauttanut vastausta. Funktion jokaisen haaran pitää päättyä ”return”-riviin.
func-wrong-type = Funktio palautti arvon { $value }, mutta vastauksen pitää olla { $kind }.
func-answer = Sinun vastauksesi
func-right-answer = Oikea vastaus
func-printed = Tässä tapauksessa funktiosi tulosti:
func-printed-first = Ensimmäiset rivit, jotka botti tulosti:
kind-number = luku
kind-numbers = lista, jossa on luku jokaiselle pelaajalle
kind-truth = True tai False
kind-card = yksi kortti, esimerkiksi "AH"
kind-cards = lista kortteja, esimerkiksi ["AH", "9S"]
kind-bid = kokonaisluku väliltä 6–14, tai 0, jos passaat
kind-move = yksi siirto, esimerkiksi "AH", "7" tai "pass"

## When a function cannot be run to its end

func-not-function = { $value } ei ole funktio. Anna pelkkä funktion nimi ilman sulkeita ja lainausmerkkejä.
func-unknown = Tehtävää ”{ $name }” ei ole. Tehtävät ovat { LIST($known) }.
func-parameters = Funktion ensimmäisen rivin pitää olla tällainen: { $code }
func-endless = Funktio pysäytettiin { $count } sekunnin jälkeen. Onko siinä silmukka, joka ei lopu koskaan?
func-slow = Tapauksia ei ehditty käydä läpi { $count } sekunnissa. Voisiko funktio tehdä vähemmän työtä?
func-input = Funktio kysyy jotain input()-komennolla. Jätä se pois, sillä funktio saa kaiken tarvitsemansa parametreina.
func-error = Funktio pysähtyi virheeseen.
func-place = Suoritus pysähtyi rivillä { $line }: { $code }
func-python-says = Python sanoo: { $detail }
func-unset = Muuttujaa käytetään ennen kuin sillä on arvo. Anna sille arvo jo ennen silmukkaa tai ehtoa.
func-name = Python ei tunne jotakin nimeä. Tarkista kirjoitusasu ja tekstin lainausmerkit. Oletko suorittanut yllä olevat solut?
func-attribute = Pisteen edessä olevalla arvolla ei ole sitä, mitä pisteen jälkeen pyydetään. Yksittäisellä kortilla on .rank, .suit ja .height.
func-index = Listassa ei ole sellaista paikkaa. Ensimmäinen paikka on 0, eikä tyhjässä listassa ole yhtään.
func-key = Sanakirjassa ei ole sellaista avainta.
func-type = Jokin arvo on sellaista lajia, jota tämä rivi ei voi käyttää.
func-nothing = Rivi ei saanut arvoa, jota käyttää. Onko jokin sen käyttämä funktio kesken, tai puuttuuko ”return”?
func-brackets-missing = Funktiota käytetään kutsumatta sitä. Lisää sen nimen perään kaarisulkeet.
func-brackets-extra = Kaarisulkeet ovat sellaisen perässä, mikä ei ole funktio. Poista ne, tai käytä listalle hakasulkeita.
func-tuple = Kyseessä on monikko eli lista, jota ei voi muuttaa. Tee siitä tavallinen lista komennolla list(…).
func-play = Tikin siirrolla on .seat ja .card. Sen kortin arvo on .card.rank.
func-place-within = Rivi kutsui funktiota { $name }, joka pysähtyi tähän: { $code }
func-constant = Funktiosi antoi joka tapauksessa saman vastauksen. Käyttääkö se kaikkia parametrejaan?
func-syntax = Python ei ymmärtänyt riviä { $line }. Tarkista sulkeet, lainausmerkit ja kaksoispiste rivin ”def”, ”if”, ”for” tai ”else” lopussa. Kahta arvoa verrataan merkinnällä ==.
func-indent = Rivi { $line } alkaa väärästä kohdasta. Kaksoispisteen jälkeiset rivit sisennetään neljällä välilyönnillä, ja yhteen kuuluvat rivit alkavat samasta kohdasta.
func-value = Jokin arvo ei kelpaa. Esimerkiksi tyhjässä listassa ei ole suurinta alkiota, eikä "K" ole luku.
func-zero = Jotakin jaetaan nollalla.
func-recursion = Funktio kutsuu itseään yhä uudelleen.

## Misconceptions. Each is said only if it gives the function's very answers.

miscode-need-not-trump = Funktiosi ei pakota pelaamaan valttia, kun aloitusmaata ei ole. Silloin on pelattava valtti.
miscode-need-not-follow = Funktiosi ei pakota pelaamaan aloitusmaata.
miscode-may-always-trump = Funktiosi sallii valtin silloinkin, kun kädessä on aloitusmaata.
miscode-trump-first = Funktiosi etsii ensin valtteja. Aloitusmaa menee kuitenkin valtin edelle.
miscode-nothing-to-play = Funktiosi voi jättää pelaajan ilman sallittua korttia. Jos aloitusmaata tai valttia ei ole, mikä tahansa kortti käy.
miscode-only-first-legal = Funktiosi antaa vain ensimmäisen sallitun kortin. Kerää ne kaikki ennen ”return”-riviä.
miscode-trump-ignored = Funktiosi unohtaa valtit. Pieninkin valtti voittaa muut maat.
miscode-any-suit-wins = Funktiosi antaa minkä tahansa maan korkean kortin voittaa. Kortti, joka ei ole valttia eikä aloitusmaata, ei voita koskaan.
miscode-led-is-last = Funktiosi ottaa aloitusmaan viimeisestä kortista. Aloitusmaa on ensimmäisen kortin maa.
miscode-first-trump = Funktiosi antaa ensimmäisen valtin voittaa. Jos valtteja on monta, korkein niistä voittaa.
miscode-last-trump = Funktiosi antaa viimeisen valtin voittaa. Jos valtteja on monta, korkein niistä voittaa.
miscode-leader-wins = Kun tikissä ei ole valttia, funktiosi antaa aina ensimmäisen kortin voittaa. Saman maan korkeampi kortti voittaa sen.
miscode-lowest-wins = Funktiosi valitsee pienimmän kortin eikä korkeinta.
miscode-alphabet = Funktiosi vertaa kortteja tekstinä, jolloin Q voittaa K:n ja 9 voittaa 10:n. Vertaa lukuja card.height.
miscode-rank-is-text = Funktiosi ei löydä kymppiä, vitosia eikä kakkosta. Kortin card.rank on tekstiä: kirjoita "5" eikä 5.
miscode-all-fives = Funktiosi laskee kaikki neljä vitosta. Vain valtin väriset kaksi vitosta ovat valtteja.
miscode-any-suit-scores = Funktiosi antaa pisteitä kaikista maista. Vain valteista saa pisteitä.
miscode-whole-colour = Funktiosi laskee mukaan koko toisen samanvärisen maan. Siitä vain vitonen on valtti.
miscode-two-forgotten = Funktiosi ei anna mitään valttikakkosesta. Se on pisteen arvoinen.
miscode-ten-forgotten = Funktiosi ei anna mitään valttikympistä. Se on pisteen arvoinen, ja sen card.rank on "10".
miscode-jack-forgotten = Funktiosi ei anna mitään valttijätkästä. Se on pisteen arvoinen.
miscode-ace-forgotten = Funktiosi ei anna mitään valttiässästä. Se on pisteen arvoinen.
miscode-five-is-one = Funktiosi antaa vitosesta yhden pisteen. Se on viiden pisteen arvoinen.
miscode-return-in-loop = Funktiosi laskee vain ensimmäisen kortin. Onko ”return” silmukan sisällä? Se kuuluu silmukan jälkeen.
miscode-first-point-card = Funktiosi lopettaa ensimmäiseen pistekorttiin. Laske pisteet yhteen ja palauta summa silmukan jälkeen.
miscode-total-overwritten = Funktiosi laskee vain viimeisen pistekortin. Kasvata summaa merkinnällä +=.
miscode-fives-equal = Funktiosi pitää vitosia yhtä korkeina. Valttimaan vitonen on niistä korkeampi.
miscode-other-five-above = Funktiosi pitää toista vitosta valttimaan vitosta korkeampana. Toinen vitonen on kuitenkin heti valttimaan vitosen alapuolella.
miscode-other-five-lowest = Funktiosi ei koskaan anna toisen vitosen voittaa. Se on valtti ja voittaa nelosen, kolmosen ja kakkosen.
miscode-exactly-fails = Funktiosi hylkää huudon, joka täyttyy juuri ja juuri. Tasan riittää, joten käytä vertailua >=.
miscode-failed-is-zero = Funktiosi antaa epäonnistuneesta huudosta nollan. Siitä saa koko huudon verran miinusta.
miscode-not-rounded = Osuuksia ei ole pyöristetty. Pyöristä jokainen funktiolla round().
miscode-rounded-early = Osuudet pyöristetään liian aikaisin. Kerro ensin kymmenellä ja pyöristä viimeiseksi.
miscode-keko-for-share = Funktiosi lisää vistipisteisiin itse keon. Lisää keon sijasta osuus.
miscode-whists-turned = Funktiosi lukee vistipisteet väärin päin. Luvun whists[a][b] on kirjannut pelaaja a pelaajaa b vastaan.
miscode-no-difference = Funktiosi laskee vain sen, mitä pelaaja saa. Vähennä myös se, mitä kumpikin vastustaja saa häneltä.
miscode-first-card-only = Funktiosi katsoo vain lesken ensimmäistä korttia. Onko ”return False” silmukan sisällä?
miscode-last-card-only = Funktiosi katsoo vain lesken jälkimmäistä korttia.
miscode-both-needed = Funktiosi vaatii, että molemmat kortit ovat hyviä. Yksi riittää.
miscode-exactly-one = Funktiosi vaatii tasan yhden hyvän kortin. Kaksikin hyvää korttia auttaa.
miscode-always-true = Funktiosi vastaa aina True. Sanan ”or” kummallakin puolella tarvitaan oma ”in wanted”.
miscode-opposite = Funktiosi antaa epäonnistumisten osuuden. Vähennä se luvusta 1.
miscode-chances-added = Funktiosi laskee kahden kortin todennäköisyydet yhteen. Silloin leski, jossa on kaksi hyvää korttia, lasketaan kahdesti.
miscode-one-draw = Funktiosi antaa yhden kortin todennäköisyyden. Leskessä on kaksi korttia.
miscode-put-back = Funktiosi panee ensimmäisen kortin takaisin pakkaan ennen toisen nostamista. Toista nostettaessa kortteja on enää 21.
miscode-both-good = Funktiosi antaa todennäköisyyden sille, että molemmat kortit ovat hyviä. Yksi riittää.
miscode-whole-pack = Funktiosi nostaa lesken 32 kortin joukosta. Kymmenen on kädessäsi, joten piilossa on vain 22.
miscode-percent = Funktiosi antaa prosenttiluvun. Anna luku väliltä 0–1.
miscode-two-decimals = Funktiosi pyöristää kahteen desimaaliin. Jätä pyöristys pois.
miscode-always-false = Funktiosi vastaa aina False. Leski on lista, joten etsi sen kumpaakin korttia erikseen.
miscode-every-rank-scores = Funktiosi antaa pisteen jokaisesta valttimaan kortista. Sanan ”or” kummallakin puolella tarvitaan oma vertailu.
recall-legal = Pelaa aloitusmaata. Jos sitä ei ole, pelaa valtti. Jos valttiakaan ei ole, mikä tahansa kortti käy. Mainitse jokainen kortti vain kerran.
miscode-only-exact = Funktiosi laskee vain tulokset, jotka ovat tasan huudon suuruisia. Suuremmatkin riittävät.
miscode-not-a-share = Funktiosi antaa lukumäärän. Jaa se tulosten määrällä.
recall-points = Valttimaan A, J, 10 ja 2 ovat kukin pisteen arvoisia. Kumpikin valtin värinen vitonen on viiden pisteen arvoinen.

## A rule of thumb

rating-summary = Käsiä oli { $deals }. Sääntösi huusi { $bids } kädellä, ja vähintään 9 se huusi { $high } kädellä.
rating-none-bold = Mikään huuto ei ole selvästi liian rohkea.
rating-no-bids = Sääntösi passasi joka kädellä. Kortissa on sekä arvo että maa. Jos etsit ässää, etsi arvoa "A" korttien arvoista (card.rank).
rating-hands = Käsiä
rating-made = Onnistui
rating-remark = Tavoite on 70 %
rating-few = Liian vähän käsiä arvioon.
rating-bold = Liian rohkea.
rating-timid = Korkeampikin huuto kävisi.
rating-near = Suunnilleen sopiva.

## A bot

func-no-move = Botti ei palauttanut siirtoa. Funktion jokaisen haaran pitää päättyä ”return”-riviin.
func-illegal = Botti valitsi siirron "{ $move }", jota säännöt eivät salli ({ $rule }). Botille sanottiin:
duel-taken-over = Tästä eteenpäin sen tilalla pelaa lempeä botti.
race-result = Botin johto: { $mean } ± { $margin } pistettä jakoa kohti, kun jakoja oli { $count }.
race-same = Botit saivat joka jaossa saman tuloksen.
race-too-few = Näin vähistä jaoista ei voi sanoa, kumpi botti on parempi.
race-unclear = Ero voi olla tuuria. Useammasta jaosta selviäisi enemmän.
race-ahead = Johto on virhemarginaalia suurempi, joten botti on todennäköisesti parempi.
race-behind = Tappio on virhemarginaalia suurempi, joten botti on todennäköisesti heikompi.

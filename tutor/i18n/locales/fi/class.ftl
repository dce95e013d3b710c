## Aliases

animal-0 = ilves
animal-1 = karhu
animal-2 = kettu
animal-3 = orava
animal-4 = siili
animal-5 = hirvi
animal-6 = saukko
animal-7 = pöllö
animal-8 = joutsen
animal-9 = kurki
animal-10 = hylje
animal-11 = jänis
animal-12 = majava
animal-13 = susi
animal-14 = poro
animal-15 = kotka
animal-16 = mäyrä
animal-17 = lohi
animal-18 = tikka
animal-19 = perhonen
animal-20 = haukka
animal-21 = pääsky
animal-22 = kärppä
animal-23 = delfiini
offline = Yhteys katkesi. Vastauksesi ovat tallessa, ja sivu jatkaa itsestään.

## My progress

mine = Oma edistyminen
copy = Kopioi
copied = Kopioitu
qr-code = QR-koodi
result-code = Tuloskoodi
result-code-how = Tämä koodi kertoo kaikesta harjoittelustasi. Jos opettaja pyytää sitä, hän näkee tuloksesi nimellä **{ $alias }**.
progress-code = Siirtokoodi
code-give = Jatka toisella laitteella
code-give-how = Kopioi siirtokoodi ja liitä se toisella laitteella tälle samalle sivulle. Jos QR-koodi näkyy, voit myös lukea sen.
code-take-title = Minulla on siirtokoodi
code-take-how = Liitä siirtokoodi tähän. Tämän laitteen tulokset säilyvät.
code-take = Tuo edistyminen
code-arrived = Linkissä oli siirtokoodi. Paina ”Tuo edistyminen”.
code-taken = Edistyminen on nyt tällä laitteella.
code-damaged = Koodi on vajaa tai siinä on virhe. Kopioi se kokonaan uudelleen.
wipe = Tyhjennä tämä laite
wipe-sure = Kaikki edistyminen ja pistelaskurin pelit poistetaan tältä laitteelta. Ota siirtokoodi talteen ensin, jos haluat jatkaa myöhemmin.
wipe-yes = Tyhjennä
wiped = Laite on valmis seuraavalle.

## Results

for-teachers = Opettajalle
print-handouts = Tulosta monisteet
class-advert = Komennolla ”korttikoulu class” voit seurata luokan etenemistä omalta koneeltasi tunnin aikana.
codes-title = Lue tuloskoodit
codes-how = Liitä oppilaiden koodit tähän missä järjestyksessä tahansa. Koodin vieressä oleva nimi tai merkintä pysyy mukana. Koodit kertovat harjoittelusta. Niitä ei ole suojattu, joten ne eivät sovi kokeeksi.
codes-paste = Tuloskoodit
codes-read = Lue koodit
codes-none = Tekstissä ei ole koodeja. Niiden alussa on KT tai KK.
codes-found = Oppilaita: { $count }.
code-typo = Rivi { $line }: koodissa ”{ $value }” on kirjoitusvirhe. Pyydä koodi uudelleen.
text-too-long = Teksti on liian pitkä. Raja on { $limit } merkkiä.
result-file = tulokset
result-alias = Oppilas
result-tasks = tehtäviä tehty
result-exit = loppuvisa (enintään 5)
result-final = loppukoe (enintään 12)
result-drills = taitoja hallussa
result-mistakes = Yleisimmät virheet
common-mistakes = Yleisimmät virheet
common-mistakes-how = Luku kertoo, moniko oppilas teki virheen. Napauta virhettä, niin saat siitä uuden esimerkin.

## The class command

class-pupils-address = Oppilaille:
class-teacher-address = Vain sinulle:
class-data-file = Luokan tiedot:
class-stop = Pidä tämä ikkuna auki. Ctrl+C lopettaa.
class-no-network = Tämä kone ei ole verkossa. Liitä se samaan verkkoon kuin oppilaiden laitteet.
class-file-in-use = Toinen Korttikoulun palvelin käyttää näitä luokan tietoja. Käytä sitä, sammuta se tai valitse toinen kansio valitsimella --data.
class-file-unwritable = Luokkatiedostoon ei voi kirjoittaa. Onko levy täynnä? Vapauta tilaa, niin luokka voi jatkaa.
class-saving-fails = Oppilaiden vastaukset eivät tallennu
class-other-tab = Olet jatkanut toisella välilehdellä, joten tämä sivu päivitettiin.
class-not-stored = Luokan tietokone ei pystynyt tallentamaan, joten viimeistä napautustasi ei otettu huomioon. Sen levy voi olla täynnä tai luokkatiedosto vioittunut. Kerro opettajalle.
class-too-heavy = Tämä oli liian raskas työ luokan tietokoneelle, joten se keskeytettiin. Kokeile jotakin pienempää.
class-file-damaged = Luokkatiedostoa ei voi lukea, eikä siihen koskettu. Siirrä se talteen tai valitse toinen kansio valitsimella --data.
result-table_test = pöytäkoe läpäisty
class-proxy-address = Välityspalvelimelle:
class-results-full = Tällä oppilaalla on { $limit } tallennettua vastausta, eikä enempää mahdu. Pyydä opettajalta uusi nimimerkki.

## The editor

editor = Oma oppitunti
own-lesson = Oma oppitunti
quizzes = Visat
editor-intro = Kokoa oppitunti valmiista vaiheista tai tee omia. Saat linkin oppilaille.
editor-new = Uusi: { $game }
editor-open = Avaa oppituntitiedosto
editor-title = Nimi
editor-empty = Lisää ensimmäinen vaihe.
editor-add-built-in = Lisää valmiita
editor-add-own = Tee oma vaihe
editor-add-all = Lisää kaikki vaiheet
editor-done = Valmis ({ $count })
editor-download = Lataa tiedosto
editor-start-over = Uusi tai avaa
editor-try = Kokeile oppilaana
editor-share = Jaa
editor-redo = Tee uudelleen
editor-no-undo = Ei ole mitään kumottavaa.
editor-no-redo = Ei ole mitään uudelleen tehtävää.
editor-download-draft = Lataa luonnos
editor-replaces = Uusi tai avattu oppitunti korvaa luonnoksesi. Kumoa palauttaa luonnoksen, kunnes poistut muokkauksesta. Jos haluat säilyttää molemmat, lataa luonnos ensin.
editor-unreadable = Tallennettua luonnosta ei voi lukea. Lataa se, korjaa tiedosto ja avaa se uudelleen.
editor-too-long = Muutosta ei tallennettu, koska oppitunnista tulisi liian pitkä. Raja on { $limit } merkkiä.
editor-changed-elsewhere = Luonnosta muutettiin toisella välilehdellä, ja tämä on uusi versio. Kumoa palauttaa tämän välilehden aiemman version.
editor-solution-cleared = Jako muuttui, joten vaiheen tavoite, ratkaisu ja ansat poistettiin. Kumoa palauttaa ne.
editor-up = Siirrä vaihe { $step } ylös
editor-down = Siirrä vaihe { $step } alas
editor-edit = Muokkaa vaihetta { $step }
editor-remove = Poista vaihe { $step }

## A step of one's own

editor-own-step = Oma vaihe
editor-tab-cards = Kortit
editor-tab-solution = Ratkaisu
editor-tab-words = Teksti
editor-place-pidro = Valitse pelaaja ja napauta hänelle kortit. ”Sinä” on oppilas. Muutama kortti kullekin riittää.
editor-place-preferenssi = Valitse pelaaja ja napauta hänelle kortit, kaikille yhtä monta. ”Sinä” on oppilas.
editor-first = Kuka aloittaa?
editor-hand-full = Tämä käsi on täynnä. Ota ensin jokin kortti pois.
editor-play = **Pelaa ratkaisu** niin kuin oppilaan pitäisi. Oppilas ei näe muiden kortteja.
editor-play-on = Pelaa loppuun asti
editor-goal = Milloin oppilas onnistuu?
editor-field-text = Tehtävä oppilaalle
editor-field-hint = Vihje (voi jättää tyhjäksi)
editor-field-done = Palaute onnistumisesta (voi jättää tyhjäksi)
editor-step-done = Valmis
goal-legal = Mikä tahansa sallittu kortti käy
goal-choose = Vain { CARD($wanted) } käy
goal-win-trick = Oppilaan puoli voittaa tikin
goal-lose-trick = Oppilas ei saa tikkiä
goal-trick-points = Tikistä tulee pisteitä vähintään { $wanted }
goal-concede = Vastustajat saavat pisteitä enintään { $wanted }
goal-points = Pisteitä tulee yhteensä vähintään { $wanted }
goal-tricks = Tikkejä tulee vähintään { $wanted }
goal-tricks-at-most = Tikkejä tulee enintään { $wanted }

## Sharing

share-how = Oppitunti on linkin sisällä. Jos muutat oppituntia, jaa uusi linkki.
share-link = Linkki oppituntiin
share-elsewhere = Avaa toisessa osoitteessa
share-address = Osoite
share-address-how = Linkki toimii missä tahansa Korttikoulussa. Liitä tähän julkaistun sivuston, koulun palvelimen tai Binderin osoite.
share-update = Päivitä linkki
share-bad-address = Osoite ei kelpaa. Sen alussa pitää olla http:// tai https://.
share-local = Tämä osoite aukeaa vain tällä koneella. Vaihda alla osoitteeksi se, jota oppilaat käyttävät.
share-no-qr = Linkki on liian pitkä QR-koodiksi.
share-too-long = Oppitunti on liian pitkä linkkiin. Lataa tiedosto ja avaa se komennolla ”korttikoulu class”, tai jaa oppitunti kahteen osaan.
link-lesson-broken = Linkin oppitunnissa on virhe. { $problem }
binder-ended = Binder sulki palvelimen, koska sitä ei käytetty. Ota siirtokoodi talteen tai jatka napista.
binder-again = Käynnistä uudelleen

## Faults in a lesson file

in-field = Vaihe { $step }: { $problem } (kenttä { $field })
not-built-in = Tässä pelissä ei ole valmista vaihetta, harjoitusta tai visaa ”{ $value }”.
too-many-traps = Ansoja on liikaa. Raja on { $limit }.
proof-too-many-long = Monen siirron tehtäviä on liikaa. Raja on { $limit }.
bad-quotes = Rivi ei ole kelvollista TOMLia. Siinä on kaarevia lainausmerkkejä: kirjoita arvon ympärille suorat (").
lesson-not-plain = Tämä on tekstinkäsittelyohjelman tiedosto. Tallenna se pelkkänä tekstinä.
file-exists = Tiedosto on jo olemassa. Anna toinen nimi.
file-unwritable = Tiedostoa ei voi kirjoittaa.

## The lesson to start from

new-written = Kirjoitettu: { $file }. Kokeile sitä: korttikoulu serve { $file }
new-heading = Muokkaa tätä ja tarkista komennolla korttikoulu check. Voit myös avata sen sovelluksen editorissa.
new-use = Valmis vaihe: oppitunnin tunnus, kauttaviiva ja vaiheen tunnus.
new-own = Oma vaihe. Ensimmäinen käsi on oppilaan, ja muut tulevat myötäpäivään.
new-cards = Maat: S pata, C risti, D ruutu, H hertta.
new-text = Korkein valtti voittaa. **Voita tikki.**
new-hint = Mikä korteistasi on jätkää korkeampi?
new-trap = Väärä vastaus, jota odotat, ja palaute siihen.
new-trap-text = Tuo kortti on jätkää pienempi.
new-drill = Pisteharjoitus ja visa.

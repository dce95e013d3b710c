## Pidro

rule-pidro-1 = Pidroa pelaa neljä pelaajaa kahtena parina. Pakassa on 52 korttia.
rule-pidro-2 = Saman parin pelaajat istuvat vastakkain. Kaikki kulkee myötäpäivään. Ensimmäinen jakaja arvotaan, ja sitten jakovuoro siirtyy vasemmalle.
rule-pidro-3 = Jokainen saa yhdeksän korttia, kolme kerrallaan.
rule-pidro-4 = Jakajan vasemmalla puolella istuva huutaa ensin. Huuto on 6–14, ja sen pitää ylittää edellinen.
rule-pidro-5 = Jokaisella on yksi vuoro, jakajalla viimeinen. Saat passata, ja saat huutaa myös parisi yli.
rule-pidro-6 = Voit huutaa 28. Silloin teidän on saatava kaikki 14 pistettä.
rule-pidro-7 = Kuka tahansa saa vuorollaan huutaa 28, eikä sitä voi ylittää. Luvut 15–27 eivät ole huutoja. Tulos on +28 tai −28.
rule-pidro-8 = Jos kolme passaa, jakajan on pakko huutaa 6.
rule-pidro-9 = Pakkohuudossa jakaja saa huutaa enemmänkin kuin 6.
rule-pidro-10 = Eniten huutanut valitsee valttimaan yhdeksän ensimmäisen korttinsa perusteella. Mikä tahansa maa käy.
rule-pidro-11 = Valtteja ovat valttimaan kortit ja toinen samanvärinen vitonen. Järjestys on A K Q J 10 9 8 7 6 5, toinen vitonen, 4 3 2.
rule-pidro-12 = Jakaja antaa jokaiselle neljä lisäkorttia eli avut, ensin itselleen. Koko pakka tulee jaetuksi.
rule-pidro-13 = Käteen jää kuusi korttia, ja valtit pidetään. Jos valtteja on yli kuusi, ylimääräiset myydään kuvapuoli ylöspäin. Pistekorttia ei saa myydä.
rule-pidro-14 = Muut kuin valtit poistetaan kuvapuoli alaspäin.
rule-pidro-15 = Huutaja aloittaa. Vain valtteja pelataan. Korkein kortti voittaa tikin ja sen pisteet, ja voittaja aloittaa seuraavan.
rule-pidro-16 = Pöydän korttia ei ole pakko ylittää.
rule-pidro-17 = Jos valttisi loppuvat, näytät loput korttisi ja olet ulkona.
rule-pidro-18 = Valttien loppuminen kerrotaan vasta omalla vuorolla. Aloitusvuoro siirtyy silloin myötäpäivään. Viimeinen pelaaja saa tikin jokaisella valtillaan.
rule-pidro-19 = Valtin A, J, 10 ja 2 ovat yhden pisteen arvoisia, kumpikin vitonen viiden. Yhteensä 14. Kakkosen piste jää sen pelanneelle parille.
rule-pidro-20 = Jos huuto onnistuu, pari saa kaikki keräämänsä pisteet. Muuten se saa vain huudon verran miinusta. Puolustajat saavat aina omat pisteensä.
rule-pidro-21 = Ottelun voittaa pari, joka saa ensin { $target } pistettä.
rule-pidro-22 = Voittoon riittää { $target } pistettä jaon lopussa, myös puolustajille. Jos molemmat pääsevät rajaan, huutanut pari voittaa. Pisteet voivat olla miinuksella.
rule-pidro-t1 = Turnaussäännöissä kaikki poistavat ensin muut kuin valtit. Muiden kädet täydennetään kuuteen, ja jakaja saa loput pakasta.
rule-pidro-t2 = Turnaussäännöissä ei voi huutaa 28.
rule-pidro-t3 = Turnaussäännöissä jakaja saa huutaa 14, vaikka se on jo huudettu. Onnistuminen tuo 14 pistettä, epäonnistuminen vie 28.

## Preferenssi

rule-preferenssi-1 = Pelaajia on kolme ja kortteja 32, seiskasta ässään. Jokainen saa kymmenen korttia. Kaksi jää pöydälle leskeksi.
rule-preferenssi-2 = Kaikki kulkee myötäpäivään. Etumies istuu jakajan vasemmalla puolella ja puhuu ensin. Jakovuoro siirtyy vasemmalle.
rule-preferenssi-3 = Tarjoukset nousevat tikkimäärän mukaan. Samalla tikkimäärällä järjestys on ♠ ♣ ♦ ♥ ja valtiton. Misääri tulee seiskojen jälkeen, misääri ilman leskeä kasien jälkeen.
rule-preferenssi-4 = Korkein tarjous on preferenssi: kymmenen tikkiä ilman valttia.
rule-preferenssi-5 = Tarjouksen pitää ylittää edellinen, ja saat hypätä. Passi on lopullinen. Kilpailu päättyy, kun jäljellä on vain korkein tarjoaja tai kaikki ovat passanneet.
rule-preferenssi-6 = Misääriä saa tarjota vain ensimmäisellä vuorollaan. Sen jälkeen voi vain passata tai korottaa misääriin ilman leskeä.
rule-preferenssi-7 = Etumies voi sanoa ”tässä” ja ottaa toisen tarjouksen itselleen.
rule-preferenssi-8 = ”Tässä” käy vain etumiehelle, joka ei ole passannut, ja vain tikkitarjoukseen. Kilpailijan on sitten korotettava tai passattava.
rule-preferenssi-9 = Pelinviejä nostaa lesken ja poistaa mitkä tahansa kaksi korttia näyttämättä niitä.
rule-preferenssi-10 =
    { $talon_shown ->
        [yes] Leski näytetään kaikille, kun pelinviejä nostaa sen.
       *[no] Muut eivät näe leskeä.
    }
rule-preferenssi-11 = Pelinviejä ilmoittaa lopullisen pelin: oman tarjouksensa tai korkeamman tikkitarjouksen. Misääri pysyy misäärinä. Ilman leskeä pelattaessa leskeen ei kosketa.
rule-preferenssi-12 = Kumpikin puolustaja vistaa tai passaa. Jos molemmat passaavat, pelinviejä voittaa pelaamatta.
rule-preferenssi-13 = Pelinviejän vasemmalla puolella istuva päättää ensin. Passannutkin pelaa omat korttinsa näyttämättä niitä. Misääriä ei vistata.
rule-preferenssi-14 = Etumies aloittaa ensimmäisen tikin, olipa pelinviejä kuka tahansa. Sen jälkeen aloittaa tikin voittaja.
rule-preferenssi-15 = Pelaa aloitusmaata. Jos sitä ei ole, pelaa valtti. Ylittää ei ole pakko.
rule-preferenssi-16 = Korkein valtti voittaa tikin. Jos valtteja ei ole, voittaa aloitusmaan korkein kortti.
rule-preferenssi-17 = Misäärissä pelinviejä ei saa ottaa yhtään tikkiä, eikä valttia ole. Puolustajat avaavat korttinsa heti, tai aloituskortin jälkeen, jos pelinviejä aloittaa.
rule-preferenssi-18 = Jos kaikki passaavat, pelataan automaattinen misääri: jokainen välttää tikkejä.
rule-preferenssi-19 = Automaattisessa misäärissä ei ole valttia, eikä leskeä käytetä.
rule-preferenssi-20 = Onnistuneesta pelistä pelinviejä saa puljaan pelin arvon: kuudesta tikistä 2, seitsemästä 4, kahdeksasta 6, yhdeksästä 8 ja kymmenestä 10. Ylitikeistä ei saa lisää.
rule-preferenssi-21 = Jos peli epäonnistuu, pelinviejä saa kekoon pelin arvon jokaisesta puuttuvasta tikistä.
rule-preferenssi-22 = Vistaaja kirjaa pelinviejää vastaan pelin arvon jokaisesta tikistään, vaikka tikkejä olisi liian vähän.
rule-preferenssi-23 = Yksin vistaava laskee myös passaajan tikit. Jos vistaajia on kaksi, kumpikin laskee omansa.
rule-preferenssi-24 = Jos peli epäonnistuu, puolustajat saavat vistipisteitä myös puuttuvista tikeistä.
rule-preferenssi-25 = Hyvitys on pelin arvo jokaisesta puuttuvasta tikistä. Sen saa kumpikin puolustaja, myös passaaja.
rule-preferenssi-26 = Vistaajat saavat kekoa, jos puolustus jää vajaaksi. Kuuden tikin peliä vastaan tarvitaan 4 tikkiä, seitsemän tikin peliä vastaan 2 ja korkeampia vastaan 1.
rule-preferenssi-27 =
    Yksin vistaava maksaa arvon jokaisesta puuttuvasta tikistä. Kahdesta vistaajasta maksaa se, joka jäi alle oman puolikkaansa{ $short_whister ->
        [own-half] , ja hän maksaa koko vajeensa
       *[capped] , mutta enintään yhteisen vajeen verran
    }. Kahdeksasta ylöspäin maksaa { $high_whister ->
        [both] kumpikin
       *[second] jälkimmäinen
    } vistaaja.
rule-preferenssi-28 = Onnistunut misääri tuo puljaan 10. Muuten jokainen tikki tuo kekoon 10. Vistipisteitä ei kirjata.
rule-preferenssi-29 =
    Automaattisessa misäärissä jokainen tikki tuo kekoon { $all_pass_trick }.{ $bonus ->
        [yes] { " " }Ilman tikkejä selvinnyt saa puljaan { $clean_all_pass_bonus }.
       *[no] { "" }
    }
rule-preferenssi-30 = Peli päättyy, kun jokaisen puljassa on { $pulja_target }.
rule-preferenssi-31 = Puljasta yli menevät pisteet annetaan apuna täysimpään vajaaseen puljaan, tasatilanteessa vasemmalle. Antaja kirjaa saajaa vastaan 10 vistipistettä pisteeltä. Jos kaikki ovat täynnä, loput vähennetään omasta keosta.
rule-preferenssi-32 = Loppulaskun vaihe 1: vähennä pienin keko jokaisen keosta.
rule-preferenssi-33 = Loppulaskun vaihe 2: kerro jokainen keko kymmenellä ja jaa pelaajien määrällä.
rule-preferenssi-34 = Osuus pyöristetään lähimpään kokonaislukuun, puolikkaat ylöspäin.
rule-preferenssi-35 = Loppulaskun vaihe 3: lisää vastustajan osuus omiin vistipisteisiisi häntä vastaan.
rule-preferenssi-36 = Loppulaskun vaihe 4: vertaa kahden pelaajan vistipisteitä toisiaan vastaan. Tuloksesi on erotustesi summa. Kaikkien tulosten summa on nolla.
rule-preferenssi-37 = Puljaa ei lasketa mukaan loppulaskuun.

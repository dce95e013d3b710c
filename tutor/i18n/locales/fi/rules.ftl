## Pidro

rule-pidro-1 = Pidroa pelaa neljä pelaajaa kahtena parina. Pakassa on 52 korttia.
rule-pidro-2 = Pelikaverit istuvat vastakkain. Vuoro kulkee myötäpäivään. Ensimmäinen jakaja arvotaan, ja sitten jakovuoro siirtyy vasemmalle.
rule-pidro-3 = Jokainen saa yhdeksän korttia, kolme kerrallaan.
rule-pidro-4 = Jakajan vasemmalla puolella istuva huutaa ensin. Huuto on 6–14, ja sen pitää ylittää edellinen huuto.
rule-pidro-5 = Jokaisella on yksi huutovuoro, jakajalla viimeinen. Saat passata, ja saat ylittää myös pelikaverisi huudon.
rule-pidro-6 = Voit huutaa 28. Silloin parisi on saatava kaikki 14 pistettä.
rule-pidro-7 = Kuka tahansa saa vuorollaan huutaa 28, eikä sitä voi ylittää. Luvut 15–27 eivät ole huutoja. Huudon 28 tulos on +28 tai −28.
rule-pidro-8 = Jos kolme muuta passaa, jakajan on huudettava vähintään 6.
rule-pidro-9 = Pakkohuudossa jakaja saa huutaa enemmänkin kuin 6.
rule-pidro-10 = Eniten huutanut valitsee valttimaan yhdeksän ensimmäisen korttinsa perusteella. Mikä tahansa maa käy.
rule-pidro-11 = Valtteja ovat valttimaan kortit ja toinen samanvärinen vitonen. Järjestys on A K Q J 10 9 8 7 6 5, toinen vitonen, 4 3 2.
rule-pidro-12 = Jakaja antaa jokaiselle neljä lisäkorttia eli avut, ensin itselleen. Koko pakka tulee jaetuksi.
rule-pidro-13 = Käteen jää kuusi korttia, ja valtit pidetään. Jos valtteja on yli kuusi, ylimääräiset myydään kuvapuoli ylöspäin. Pistekorttia ei saa myydä.
rule-pidro-14 = Muut kuin valtit poistetaan kuvapuoli alaspäin.
rule-pidro-15 = Eniten huutanut aloittaa. Vain valtteja pelataan. Korkein valtti voittaa tikin pisteineen, ja voittaja aloittaa seuraavan tikin.
rule-pidro-16 = Tikkiin pelattuja kortteja ei ole pakko ylittää.
rule-pidro-17 = Jos valttisi loppuvat, näytät loput korttisi ja olet ulkona.
rule-pidro-18 = Kerro valttiesi loppumisesta vasta omalla vuorollasi. Jos sinun piti aloittaa, aloitus siirtyy myötäpäivään. Kun muut ovat ulkona, voitat tikin jokaisella valtillasi.
rule-pidro-19 = Valteista A, J, 10 ja 2 tuovat kukin pisteen ja kumpikin valttivitonen viisi. Pisteitä on yhteensä 14. Kakkosen piste jää sen pelanneelle parille.
rule-pidro-20 = Jos huuto onnistuu, pari saa kaikki keräämänsä pisteet. Muuten pari saa vain huudon verran miinusta. Puolustajat saavat aina keräämänsä pisteet.
rule-pidro-21 = Ottelun voittaa pari, joka saa ensin { $target } pistettä.
rule-pidro-22 = Voittoon riittää { $target } pistettä jaon lopussa, myös puolustajille. Jos molemmat parit pääsevät rajaan, huutanut pari voittaa. Pisteet voivat olla miinuksella.
rule-pidro-t1 = Turnaussäännöissä kaikki poistavat ensin muut kuin valtit. Jakaja täydentää muiden kädet kuuteen korttiin ja saa itse loput pakasta.
rule-pidro-t2 = Turnaussäännöissä ei voi huutaa 28.
rule-pidro-t3 = Turnaussäännöissä jakaja saa huutaa 14, vaikka toinen olisi jo huutanut 14. Onnistuminen tuo silloin 14 pistettä, ja epäonnistuminen vie 28.

## Preferenssi

rule-preferenssi-1 = Pelaajia on kolme ja kortteja 32, seiskasta ässään. Jokainen saa kymmenen korttia. Kaksi korttia jää leskeksi.
rule-preferenssi-2 = Vuoro kulkee myötäpäivään. Etumies istuu jakajan vasemmalla puolella ja puhuu ensin. Jakovuoro siirtyy vasemmalle.
rule-preferenssi-3 = Tarjoukset nousevat ensin tikkimäärän ja sitten maan mukaan: ♠ ♣ ♦ ♥ ja valtiton. Misääri tulee seitsemän tikin ja misääri ilman leskeä kahdeksan tikin tarjousten jälkeen.
rule-preferenssi-4 = Korkein tarjous on preferenssi: kymmenen tikkiä ilman valttia.
rule-preferenssi-5 = Tarjouksen pitää ylittää edellinen, ja saat hypätä. Passi on lopullinen. Tarjoaminen päättyy, kun vain korkein tarjoaja on jäljellä tai kaikki passaavat.
rule-preferenssi-6 = Misääriä saat tarjota vain ensimmäisellä vuorollasi. Jos tarjosit misääriä, voit enää passata tai korottaa misääriin ilman leskeä.
rule-preferenssi-7 = Etumies voi sanoa ”tässä” ja ottaa toisen tarjouksen itselleen.
rule-preferenssi-8 = ”Tässä” on sallittu vain etumiehelle, joka ei ole passannut, ja vain tikkitarjoukseen. Kilpailijan on sitten korotettava tai passattava.
rule-preferenssi-9 = Pelinviejä nostaa lesken ja poistaa mitkä tahansa kaksi korttia näyttämättä niitä.
rule-preferenssi-10 =
    { $talon_shown ->
        [yes] Leski näytetään kaikille, kun pelinviejä nostaa sen.
       *[no] Muut eivät näe leskeä.
    }
rule-preferenssi-11 = Pelinviejä ilmoittaa sitoumuksen: oman tarjouksensa tai korkeamman tikkitarjouksen. Misääri pysyy misäärinä. Ilman leskeä pelattaessa leskeen ei kosketa.
rule-preferenssi-12 = Kumpikin puolustaja vistaa tai passaa. Jos molemmat passaavat, pelinviejä voittaa pelaamatta.
rule-preferenssi-13 = Pelinviejän vasen naapuri vistaa tai passaa ensin. Passaajakin pelaa omat korttinsa näyttämättä niitä. Misääriä ei vistata.
rule-preferenssi-14 = Etumies aloittaa ensimmäisen tikin, olipa pelinviejä kuka tahansa. Sen jälkeen aloittaa tikin voittaja.
rule-preferenssi-15 = Pelaa aloitusmaata. Jos sitä ei ole, pelaa valtti. Ylittää ei ole pakko.
rule-preferenssi-16 = Korkein valtti voittaa tikin. Jos tikissä ei ole valttia, aloitusmaan korkein kortti voittaa.
rule-preferenssi-17 = Misäärissä pelinviejä ei saa ottaa yhtään tikkiä, eikä valttia ole. Puolustajat näyttävät korttinsa heti. Jos pelinviejä aloittaa, he odottavat aloituskorttia.
rule-preferenssi-18 = Jos kaikki passaavat, pelataan automaattinen misääri: jokainen välttää tikkejä.
rule-preferenssi-19 = Automaattisessa misäärissä ei ole valttia, eikä leskeä käytetä.
rule-preferenssi-20 = Onnistunut sitoumus tuo pelinviejälle arvonsa verran puljapisteitä. Arvo riippuu luvatuista tikeistä: kuuden tikin sitoumuksen arvo on 2, seitsemän tikin 4, kahdeksan tikin 6, yhdeksän tikin 8 ja kymmenen tikin 10. Ylitikeistä ei saa lisää.
rule-preferenssi-21 = Epäonnistunut sitoumus tuo arvonsa pelinviejän kekoon jokaisesta puuttuvasta tikistä.
rule-preferenssi-22 = Vistaaja kirjaa pelinviejää vastaan sitoumuksen arvon joka tikistään, vaikka tikit eivät riittäisi.
rule-preferenssi-23 = Yksin vistaava laskee myös passaajan tikit. Kaksi vistaajaa laskee kumpikin omansa.
rule-preferenssi-24 = Jos sitoumus epäonnistuu, puolustajat saavat vistipisteitä myös pelinviejältä puuttuvista tikeistä.
rule-preferenssi-25 = Kumpikin puolustaja, myös passaaja, saa hyvitykseksi sitoumuksen arvon jokaisesta pelinviejältä puuttuvasta tikistä.
rule-preferenssi-26 = Vistaajat saavat kekopisteitä, jos puolustus saa liian vähän tikkejä. Kuuden tikin sitoumusta vastaan tarvitaan 4 tikkiä, seitsemän tikin sitoumusta vastaan 2 ja korkeampia vastaan 1.
rule-preferenssi-27 =
    Yksin vistaava saa kekoon arvon jokaisesta puolustukselta puuttuvasta tikistä. Kaksi vistaajaa jakaa vaaditut tikit tasan, ja kumpikin maksaa { $short_whister ->
        [own-half] koko oman vajeensa
       *[capped] oman vajeensa, enintään puolustuksen vajeen
    }. 8–10 tikin sitoumuksessa maksaa { $high_whister ->
        [both] kumpikin
       *[second] jälkimmäinen
    } vistaaja.
rule-preferenssi-28 = Onnistunut misääri tuo 10 puljapistettä. Muuten pelinviejä saa joka tikistään 10 kekopistettä. Vistipisteitä ei kirjata.
rule-preferenssi-29 =
    Automaattisessa misäärissä jokainen tikki tuo { $all_pass_trick } { $all_pass_trick ->
        [one] kekopisteen
       *[other] kekopistettä
    }.{ $bonus ->
        [yes] { " " }Ilman tikkejä selvinnyt saa { $clean_all_pass_bonus } { $clean_all_pass_bonus ->
            [one] puljapisteen
           *[other] puljapistettä
        }.
       *[no] { "" }
    }
rule-preferenssi-30 =
    Peli päättyy, kun jokaisella on { $pulja_target } { $pulja_target ->
        [one] puljapiste
       *[other] puljapistettä
    }.
rule-preferenssi-31 = Ylimenevät puljapisteet annetaan apuna täysimpään vajaaseen puljaan, tasatilanteessa vasemmalle. Antaja kirjaa saajaa vastaan 10 vistipistettä pisteeltä. Jos puljat ovat täynnä, loput vähennetään antajan keosta.
rule-preferenssi-32 = Loppulaskun vaihe 1: vähennä pienin keko jokaisen keosta.
rule-preferenssi-33 = Loppulaskun vaihe 2: laske osuudet. Kerro jokainen keko kymmenellä ja jaa pelaajien määrällä.
rule-preferenssi-34 = Osuus pyöristetään lähimpään kokonaislukuun, puolikkaat ylöspäin.
rule-preferenssi-35 = Loppulaskun vaihe 3: lisää vastustajan osuus omiin vistipisteisiisi häntä vastaan.
rule-preferenssi-36 = Loppulaskun vaihe 4: vähennä vistipisteistäsi vastustajan pisteet sinua vastaan. Tuloksesi on näiden erotusten summa. Kaikkien tulosten summa on nolla.
rule-preferenssi-37 = Puljapisteitä ei lasketa mukaan loppulaskuun.

## How an answer is reached

working-sum = Pisteitä on yhteensä { $terms } = { $amount }.
working-nothing = Tähän ei tule pisteitä, joten vastaus on 0.
working-of = Näin { NAME($who, form: "to") } lasketaan pisteet. { $line }
working-against = Näin { NAME($who, form: "to") } lasketaan pisteet { NAME($other, form: "some") } vastaan. { $line }
working-total = { NAME($who, form: "with") } on nyt pisteitä { $terms } = { $amount }.
working-no-winner = Kummallakaan parilla ei ole vielä { $target } pistettä.
working-one-reached = Vain { NAME($who, form: "with") } on vähintään { $target } pistettä.
working-both-reached = Molemmilla pareilla on vähintään { $target } pistettä, joten voittaja on huutanut pari eli { $who }.
working-pulja-before = Puljapisteitä oli ennen jakoa { $amount }.
working-spare = { NAME($who, form: "to") } kertyisi puljapisteitä { $terms } = { $amount }.
working-aid-order = Apu menee ensin täysimpään vajaaseen puljaan. { NAME($who, form: "with") } on puljassa tilaa { $room } pisteelle, ja apua tulee { $amount }.
working-packets = Jokainen saa yhteensä { $dealt } korttia, joten jakamatta on { $dealt } − { $given } = { $amount }.
working-still-needed = Ottelun voittoon tarvitaan { $target } pistettä. Teiltä puuttuu { $target } − { $total } = { $amount }.
working-pack = Maita on { $suits }, ja jokaiseen jää { $ranks } korttia: { $suits } × { $ranks } = { $amount }.
working-discards = Saat poistaa minkä tahansa kortin, myös leskestä tulleen: { $dealt } + { $talon } = { $amount }.
working-lacking = Pulja on täynnä, kun siinä on { $target }. Puljista puuttuu { $terms } = { $amount }.
working-opposite = Pelikaverit istuvat vastakkain, joten { NAME($other, form: "of") } pelikaveri on { $who }.
working-left-of-dealer = Jakovuoro oli { NAME($other, form: "with") }. Jakajalta vuoro siirtyy vasemmalle eli { NAME($who, form: "to") }.
working-left-of-declarer = Sitoumus on { NAME($other, form: "with") }. Pelinviejältä vuoro siirtyy vasemmalle eli { NAME($who, form: "to") }.
working-highest-bid = Eniten huutanut valitsee valttimaan. Korkein huuto, { $bid }, on { NAME($who, form: "with") }.
working-dealer-first = Ensimmäinen vuoro on jakajalla eli { NAME($who, form: "with") }.
working-lead-passes = Tikin voittajalla ei ole enää valtteja. Aloitus siirtyy myötäpäivään { NAME($who, form: "to") }, jolla on vielä valtti.
working-chosen = Vastaus: { LIST($items) }.
task-deal-with-aid = Pulja on täynnä, kun siinä on { $target }. Montako pistettä kuhunkin kohtaan tulee lisää, kun apukin on annettu? Tyhjä kohta on nolla.
working-cards = Vastaus: { CARDS($cards) }.
working-defenders = Puolustajat saavat aina keräämänsä pisteet. Tällä kertaa niitä on { $amount }.

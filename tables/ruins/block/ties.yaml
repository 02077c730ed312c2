# Links between two buildings that the players can use.
ties:
  extends: tie
  when: {tone: mixed}
  rows:
    - id: field-telephone
      text: A field telephone at the curb of ${here} is wired to another at ${there}. Cranking either rings the other, loudly enough to draw the dead.
    - id: drain-serves
      text: One drain serves the yards of ${here} and ${there}. Anything that floats, dropped in at the first, reaches the second in five minutes.
      props: drain in yard
      far_props: drain in yard
    - id: zombie-waiter
      text: A zombie in a waiter's jacket plods between ${here} and ${there} every quarter hour. It delivers whatever is put on its tray.
    - id: half-torn
      text: Half of a torn map is tacked to a pole outside ${here}, half to one outside ${there}. Together they locate a can of fuel.
      props: pole with half a map (pole) in street
      far_props: pole with half a map (pole) in street
      needs: can of fuel
    - id: clothesline-pulleys
      text: A clothesline on pulleys runs high over the roofs, from a pole outside ${here} to one at ${there}. Its basket carries twenty pounds.
      props: clothesline pole (pole) in street
      far_props: clothesline pole (pole) in street
    - id: spotted-hound
      text: A spotted hound begs at ${here} each morning and ${there} each night. It knows the safe way between, and balks when that changes.
    - id: dried-blood
      text: Blood spots the curb of ${here}, and a drain behind ${there}. A dead courier has crawled down it, satchel still buckled.
      far_props: drain in yard
    - id: hydrants-share
      text: The hydrants at ${here} and ${there} share one pocket of clean water. Opening either gives ten gallons and leaves the other dry.
      props: hydrant in street
      far_props: hydrant in street
      needs: hydrant key
    - id: truck-lacks
      text: A truck a block beyond ${here} lacks only a wheel. The wheel is outside ${there}, holding down a manhole cover over a cranky raccoon.
      far_props: wheel on a manhole (tire) in street
    - id: mirrors-lampposts
      text: Mirrors high overhead are angled so that anyone crouching outside ${here} can watch the approach to ${there}. It works both ways.
    - id: plunger-hidden
      text: A plunger hidden by the curb at ${here} is wired to six sticks of dynamite under the street at ${there}. Three are still good.
    - id: fallout-drifted
      when: {era: shortly}
      text: Fallout dusts the pavement outside both ${here} and ${there}; crossing it is ${rads}. White pebbles mark a clean way.
    - id: pigeons-caged
      text: Pigeons caged behind ${here} fly home to a crate outside ${there}. Three birds remain, each with an empty message capsule.
      props: pigeon cage (cage) in yard
      far_props: crate in street
    - id: steam-pipe
      text: A steam pipe runs under the pavement from ${here} to ${there}. A tap on either end sounds as though someone is breaking in at the other.
    - id: wheels-chocked
      text: Chocked with one brick, an iron wrecking ball lies in the gutter outside ${here}. Released, it rolls off, and fells whatever waits in front of ${there}.
      props: wrecking ball (drum) in street
    - id: thief-keeps
      text: A thief keeps tools under the curb at ${here} and takings under the curb at ${there}. Move either, and she comes asking to deal.
    - id: smoke-fire
      text: Smoke from any fire in the drain behind ${here} comes up in the yard of ${there}, thick enough to clear it in ten minutes.
      props: drain in yard
    - id: peddler-calls
      text: A peddler calls at ${here} at dawn and ${there} at noon. Nobody searches his cart, and he rents the space under its false floor.
    - id: twin-brothers
      text: Twin brothers beg outside ${here} and ${there}, each believing the other dead. Whoever reunites them gets two tireless lookouts.
      props: twin (person) in street
      far_props: twin (person) in street
    - id: wrecked-cars
      text: A cable duct runs underground from ${here} to ${there}, its ends hidden by dirt. A person can crawl it unseen.
    - id: bees-drink
      text: Bees drink at a puddle by ${here}, then fly to a mailbox outside ${there}. Taking its twelve pounds of honey without smoke is ${hurt}.
      far_props: mailbox (crate) in street
    - id: fire-bell
      text: A fire bell hangs on a post outside ${here}, its pull wire running to ${there}. One tug sends every wandering zombie toward the bell.
      props: fire bell (pole) in street
    - id: moving-van
      when: {era: shortly}
      text: A mover's manifest lies outside ${here}, and his keys outside ${there}. The van, two streets off, holds a gun cabinet, loaded first, behind two tons of furniture.
    - id: warden-helmet
      when: {era: shortly}
      text: A warden's helmet outside ${here} holds a list of shelter supplies, signed out to ${there}. The crate is still at that curb, labeled HYMNALS.
      far_props: hymnals (crate) in street
    - id: police-roped
      when: {era: shortly}
      text: Police have chalked QUARANTINE outside both ${here} and ${there}. Nothing is wrong there; the officers use both for moving their loot.
    - id: toy-walkie
      when: {era: shortly}
      text: A toy walkie-talkie lies outside ${here}. Its mate, button taped down, is in the gutter at ${there} and picks up everything said nearby.
    - id: city-bus
      when: {era: shortly}
      text: A city bus still shuttles from ${here} to ${there} on the hour. The driver stops for nothing in between, and insists on exact change.
    - id: old-sweeper
      when: {era: long}
      text: An old sweeper robot scours the gutter from ${here} to ${there} at noon. Anything dropped at the first is dumped at the second.
    - id: painted-skulls
      when: {era: long}
      text: Painted skulls at ${here} and ${there} mark the ends of a truce path. Bandits spare anyone who walks it carrying a shoe in each hand.
    - id: hollow-vine
      when: {era: long}
      text: A hollow vine as thick as a thigh roots behind ${here} and flowers behind ${there}. Cut at the flower, it runs drinkable water for an hour.
      props: hollow vine (plant) in yard
      far_props: hollow vine (plant) in yard
    - id: shrines-saint
      when: {era: long}
      text: Shrines to Saint Hydrant stand outside ${here} and ${there}. Pilgrims pay five scrap to be escorted from one to the other, on their knees.
      props: shrine (hydrant) in street
      far_props: shrine (hydrant) in street
    - id: handcar-runs
      when: {era: long}
      text: A handcar on buggy wheels waits at ${here}, and runs to ${there} faster than anything can chase it. The brake is a boot.
      props: handcar (cart) in street
    - id: dig-where
      when: {era: long}
      text: Dig where the noon shadow of the pole outside ${here} points, says a skipping rhyme, then likewise outside ${there}. Each hole holds half a working laser.
      props: pole in street
      far_props: pole in street
    - id: shared-coal
      when: {adjacent: true}
      text: A shared coal bunker has a chute behind ${here} and another behind ${there}. Crawling over the heap takes five minutes and blackens everything.
      props: coal chute (hatch) in yard
      far_props: coal chute (hatch) in yard
      mark: tunnel
    - id: robbers-dug
      when: {adjacent: true}
      text: Robbers dug from the yard of ${here} to that of ${there}, misreading their map. One kick to the props would close the tunnel forever.
      props: tunnel (drain) in yard
      far_props: tunnel (drain) in yard
      mark: tunnel
    - id: buried-creek
      when: {adjacent: true}
      text: A buried creek runs behind ${here} and ${there}, with a hatch in each yard. The water is chest deep and washes off any scent.
      props: creek hatch (hatch) in yard
      far_props: creek hatch (hatch) in yard
      mark: tunnel
    - id: giant-ants
      when: {adjacent: true}
      text: Giant ants bored from the yard of ${here} to that of ${there}, then moved on. Anyone who crawls through smells friendly to ants for a day.
      props: ant tunnel (drain) in yard
      far_props: ant tunnel (drain) in yard
      mark: tunnel
    - id: two-neighbors
      when: {adjacent: true}
      text: Two neighbors dug a joint shelter under the yards of ${here} and ${there}, then quarreled. A wall of single bricks divides it; a sledge takes one noisy minute.
      props: joint shelter (hatch) in yard
      far_props: joint shelter (hatch) in yard
      mark: tunnel
    - id: forgotten-burial
      when: {adjacent: true}
      text: A forgotten burial vault opens into the yards of ${here} and ${there}. The way through is along the second shelf, over its occupant.
      props: burial vault (hatch) in yard
      far_props: burial vault (hatch) in yard
      mark: tunnel
    - id: steam-duct
      when: {adjacent: true}
      text: A steam duct links manholes behind ${here} and ${there}. Packs must be left behind, and anyone broad needs ${check.agility} at the bend.
      props: manhole (drain) in yard
      far_props: manhole (drain) in yard
      mark: tunnel
    - id: behind-shelving
      when: {adjacent: true}
      text: Under ash cans behind ${here} and ${there} are the two hatches of a gambling den. Its roulette wheel has a foot pedal.
      props: ash can (trash can) in yard
      far_props: ash can (trash can) in yard
      mark: tunnel
    - id: blast-opened
      when: {adjacent: true}
      text: The blast opened a deep crack from the yard of ${here} to that of ${there}. It is passable sideways; a gunshot would close it.
      props: crack (hole) in yard
      far_props: crack (hole) in yard
      mark: tunnel
    - id: fallen-billboard
      when: {adjacent: true}
      text: Strips of fallen awning lie behind both ${here} and ${there}. People can crawl beneath them, hidden from above.
      props: fallen awning (rug) in yard
      far_props: fallen awning (rug) in yard
    - id: cistern-lies
      when: {adjacent: true}
      text: One cistern lies behind ${here} and ${there}, with a hand pump in each yard. Whatever is poured in on one side is drunk on the other.
      props: hand pump (hydrant) in yard
      far_props: hand pump (hydrant) in yard
    - id: single-timber
      when: {adjacent: true}
      text: A single timber props the old cesspit under the yards of ${here} and ${there}. A rope is tied to it; one pull drops whoever stands on top.
      props: cesspit (hatch) in yard
      far_props: cesspit (hatch) in yard
    - id: borrowed-ladder
      when: {here.sort: peopled, there.sort: peopled}
      text: ${here.leader} at ${here} borrowed a saw from ${there.leader} at ${there} and broke it. A replacement would get them speaking again.
      needs: sound handsaw
    - id: pot-banged
      when: {here.sort: peopled, there.sort: peopled}
      text: A pot hangs outside ${here}, and another outside ${there}. By an old agreement, banging either brings the other's people over, armed.
    - id: play-chess
      when: {here.sort: peopled, there.sort: peopled}
      text: ${here.leader} at ${here} and ${there.leader} at ${there} play chess by messenger, whatever else is between them. Whoever carries the next move gets a hearing at both ends.
    - id: wants-help
      when: {here.sort: peopled, there.sort: peopled}
      text: ${here.leader} at ${here} wants help with a birthday poem for ${there.leader} at ${there}, who would much prefer firewood.
    - id: pair-eyeglasses
      when: {here.sort: peopled, there.sort: peopled}
      text: One can opener is shared between ${here} and ${there}, and swapped daily. Whoever offers to carry it is expected at both ends.
    - id: buck-rabbit
      when: {here.sort: peopled, there.sort: peopled}
      text: ${here.leader} at ${here} has a buck rabbit; ${there.leader} at ${there} has a doe. Neither will lend. A go-between could claim the first litter.
    - id: once-dragged
      when: {here.sort: peopled, there.sort: peopled}
      text: ${here.leader} of ${here} once dragged ${there.leader} of ${there} from a fire. The debt is a scorched button, and any bearer can collect.
    - id: sells-plans
      when: {here.sort: peopled, there.sort: peopled, here.heads: 2+}
      text: One of ${here.band} at ${here} sells their plans to ${there.leader} at ${there}. The notes wait under a brick at the corner, easily read.
    - id: bean-patch
      when: {here.sort: peopled, there.sort: peopled, adjacent: true}
      text: Beans grow behind both ${here} and ${there}. Each side says that the other stole the seed, and each would pay a witness.
      props: beans (garden bed) in yard
      far_props: beans (garden bed) in yard
    - id: once-swept
      when: here.sort == "peopled" and there.sort == "vacant" and not ("fate" in there and there.fate)
      text: ${here.leader} at ${here} once swept floors at ${there}, and will draw its rooms from memory for first pick of the haul.
    - id: falls-means
      when: {here.sort: peopled, there.sort: vacant}
      text: If ${here} falls, ${here.leader} means to run to ${there}. A getaway bag is already buried by the curb there.
    - id: strung-tripwire
      when: {here.sort: peopled, there.sort: vacant}
      text: ${here.leader} has strung a thread outside ${there} that rattles cans at ${here}, and demands a finder's fee from whoever breaks it.
    - id: dropped-harmonica
      when: here.sort == "peopled" and there.sort == "vacant" and not ("fate" in there and there.fate)
      text: ${here.leader} at ${here} dropped a harmonica while fleeing ${there}. Whoever brings it back hears exactly what frightened ${here.leader.him}.
    - id: spends-hour
      when: {here.sort: peopled, there.sort: wreck}
      text: ${here.leader} of ${here} has a friend buried behind ${there}. Anybody seen tidying the spot finds ${here.leader.him} willing to talk.
      far_props: grave in yard
    - id: pays-meal
      when: {here.sort: peopled, there.sort: wreck}
      text: ${here.leader} at ${here} pays a meal for every barrow of sound bricks from ${there}, and lends the barrow.
    - id: sets-rat
      when: {here.sort: peopled, there.sort: wreck}
      text: ${here.leader} at ${here} used to set rat snares all over ${there}, and knows which parts will bear a person's weight. Guiding costs a candle.
    - id: leaves-soup
      when: {here.sort: peopled, there.state: hiding}
      text: ${here.leader} at ${here} leaves soup outside ${there} and denies it. Whoever is hiding there opens up to anyone carrying the blue pot.
    - id: heard-tapping
      when: {here.sort: peopled, there.state: trapped}
      text: ${here.leader} at ${here} has heard tapping from ${there} and is ashamed of doing nothing. Asked directly, ${here.leader.he} lends a rope.
    - id: draw-off
      when: {here.sort: peopled, there.state: horde}
      text: ${here.leader} at ${here} knows a whistle that draws off the dead at ${there}, and teaches it to anyone who swears to spare the one in the green cap.
    - id: crowd-heard
      when: {here.sort: peopled, there.state: crowd}
      text: The crowd at ${there} has heard that ${here} is stuffed with food. ${here.leader} will pay to have a better story spread before dark.
    - id: whoever-shut
      when: {here.sort: secret, there.sort: vacant}
      text: Whoever is shut inside ${here} knows ${there} room by room, and will describe it to the first person who brings water.
    - id: ashy-footprints
      when: {here.state: hiding, there.sort: wreck}
      text: The same ashy footprints show at ${there} and ${here}. Whoever hides there has been out for kindling, and would be won over by a bundle.
    - id: dragged-trunk
      when: {here.sort: vacant, there.sort: wreck}
      text: Someone took a suitcase from the ruin of ${there}, and buried it behind ${here}. A strap shows in the dirt; it holds winter coats.
    - id: scavenger-chalked
      when: {here.sort: vacant, there.sort: vacant}
      text: A scavenger has chalked Monday on ${here} and Tuesday on ${there}. Her crew of five follows the chalk faithfully, even if it is moved.
    - id: hand-siren
      when: {here.sort: mobbed, there.sort: [vacant, wreck]}
      text: A hand siren lies in the gutter at ${there}. A minute's cranking draws most of the mob away from ${here} for a quarter of an hour.

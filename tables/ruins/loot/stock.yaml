# What a search turns up in each trade and kind of building.
stock:
  title: Stock by trade
  params:
    trade: variety store
    era: [shortly, long]
    tone: [mixed, grim]
    subjects: {default: []}
  deck: true
  roll: trade
  rows:
    green grocer:
      rows:
        - hanging scale
        - bushel basket
        - melon knife
        - crate hammer
        - banana hook
        - awning crank
        - {text: bunch of wax grapes, when: {tone: mixed}}
        - brass sprinkling can
        - chalk price board
        - onion net
        - peddler's handbell
        - {text: sack of soft potatoes, when: 'era == "shortly" and "food" not in subjects'}
        - {text: braid of garlic, when: {era: shortly}}
        - {text: hairy coconut, when: {era: shortly, tone: mixed}}
        - {text: crate of oozing tomatoes, when: 'era == "shortly" and "food" not in subjects'}
        - {text: warty volunteer squash, when: {era: long, tone: mixed}}
        - {text: string of dried crabapples, when: {era: long}}
    butcher shop:
      rows:
        - meat cleaver
        - bone saw
        - meat hook
        - boning knife
        - sharpening steel
        - chain-mail glove
        - sausage stuffer
        - roll of butcher paper
        - sack of sawdust
        - crock of curing salt
        - {text: plaster pig, when: {tone: mixed}}
        - {text: hard salami, when: 'era == "shortly" and "food" not in subjects'}
        - {text: pail of lard, when: 'era == "shortly" and "food" not in subjects'}
        - {text: reeking soup bone, when: {era: shortly}}
        - {text: strip of dog jerky, when: {era: long}}
        - {text: tallow candle, when: {era: long}}
    grocery:
      rows:
        - shopping cart
        - can opener
        - box of rock salt
        - {text: sealed jar of honey, when: '"food" not in subjects'}
        - jug of white vinegar
        - price stamper
        - long-handled shelf grabber
        - box of soap flakes
        - sugar scoop
        - carton of drinking straws
        - roll of wax paper
        - book of trading stamps
        - {text: can of cling peaches, when: 'era == "shortly" and "food" not in subjects'}
        - {text: jar of peanut butter, when: 'era == "shortly" and "food" not in subjects'}
        - {text: box of powdered milk, when: 'era == "shortly" and "food" not in subjects'}
        - {text: sack of pinto beans, when: 'era == "shortly" and "food" not in subjects'}
        - {text: bag of acorn flour, when: 'era == "long" and "food" not in subjects'}
        - {text: bulging unlabeled can, when: {era: long}}
    variety store:
      rows:
        - card of safety pins
        - bag of marbles
        - paper devil mask
        - plastic rain bonnet
        - oilcloth table cover
        - dime-store compass
        - box of birthday candles
        - pair of dark glasses
        - tin clicker
        - skein of red yarn
        - goldfish bowl
        - {text: bottle of mucilage, when: {era: shortly}}
        - {text: bag of balloons, when: {era: shortly}}
        - {text: box of sparklers, when: {era: shortly}}
        - {text: jar-lid wind chime, when: {era: long}}
        - {text: oilcloth poncho, when: {era: long}}
    pharmacy:
      rows:
        - mortar and pestle
        - roll of gauze
        - bottle of iodine
        - fever thermometer
        - carton of Epsom salts
        - glass eyedropper
        - arm sling
        - jar of petroleum jelly
        - prescription pad
        - vial of smelling salts
        - black eye patch
        - {text: bottle of sleeping pills, when: {era: shortly}}
        - {text: bottle of codeine syrup, when: {era: shortly}}
        - {text: hot-water bottle, when: {era: shortly}}
        - {text: bottle of ipecac, when: {era: shortly}}
        - {text: packet of willow bark, when: {era: long}}
        - {text: jar of clean maggots, when: {era: long}}
    liquor store:
      rows:
        - pint of rye
        - corkscrew
        - jug of port
        - bottle of overproof rum
        - hip flask
        - straw-wrapped wine bottle
        - keg tap
        - {text: cardboard pirate, when: {tone: mixed}}
        - case of miniature gins
        - {text: decanter shaped like a duck, when: {tone: mixed}}
        - sawed-off pool cue
        - {text: six-pack of warm lager, when: {era: shortly}}
        - {text: bottle of tonic water, when: {era: shortly}}
        - {text: jar of cocktail onions, when: {era: shortly}}
        - {text: jug of turnip brandy, when: {era: long}}
        - {text: copper still coil, when: {era: long}}
    bank:
      rows:
        - canvas money bag
        - roll of quarters
        - teller's green eyeshade
        - velvet rope
        - safe-deposit box
        - pen on a chain
        - {text: guard's revolver, when: '"guns" not in subjects'}
        - coin scale
        - brick of twenties
        - stick of sealing wax
        - cast-iron piggy bank
        - {text: bowl of lollipops, when: {era: shortly}}
        - {text: teller's tear-gas pen, when: {era: shortly}}
        - {text: payroll envelope, when: {era: shortly}}
        - {text: banknote-stuffed quilt, when: {era: long}}
        - {text: sling with silver dollars, when: {era: long}}
    donut shop:
      rows:
        - donut cutter
        - fryer basket
        - maple rolling pin
        - {text: jelly injector, when: {tone: mixed}}
        - pair of turning sticks
        - steel baking sheet
        - coffee urn
        - paper baker's cap
        - flour sifter
        - deep-fat thermometer
        - {text: giant plaster donut, when: {tone: mixed}}
        - {text: box of rock-hard crullers, when: {era: shortly, tone: mixed}}
        - {text: tub of raspberry filling, when: {era: shortly}}
        - {text: can of frying oil, when: {era: shortly}}
        - {text: bag of powdered sugar, when: {era: shortly}}
        - {text: crock of sourdough starter, when: {era: long}}
        - {text: fryer-lid shield, when: {era: long}}
    candy shop:
      rows:
        - taffy hook
        - copper candy kettle
        - peanut brittle hammer
        - string of rock candy
        - gumball globe
        - heart-shaped box
        - tin rabbit mold
        - roll of gold foil
        - marble fudge slab
        - {text: pair of wax lips, when: {tone: mixed}}
        - spool of satin ribbon
        - {text: box of chocolate cherries, when: {era: shortly}}
        - {text: yard of licorice, when: {era: shortly}}
        - {text: sack of jawbreakers, when: {era: shortly}}
        - {text: lump of beet toffee, when: {era: long}}
        - {text: comb of killer-bee honey, when: {era: long}}
    ice-cream parlor:
      rows:
        - ice-cream scoop
        - hand-crank freezer
        - ice pick
        - waffle-cone iron
        - insulated vendor's box
        - set of tricycle bells
        - wire-backed chair
        - bundle of wooden spoons
        - striped umbrella
        - steel milk can
        - bag of freezer salt
        - {text: sleeve of sugar cones, when: {era: shortly}}
        - {text: can of fudge sauce, when: {era: shortly}}
        - {text: jar of chopped walnuts, when: {era: shortly}}
        - {text: freezer-door sled, when: {era: long}}
        - {text: milk-can stove, when: {era: long}}
    soda fountain:
      rows:
        - seltzer siphon
        - steel malt cup
        - syrup pump
        - long sundae spoon
        - chrome stool seat
        - soda jerk's jacket
        - lime squeezer
        - glass straw dispenser
        - bottle of acid phosphate
        - coil of soda tubing
        - ice shaver
        - {text: jug of cherry syrup, when: {era: shortly}}
        - {text: jar of malt powder, when: {era: shortly}}
        - {text: tank of soda gas, when: {era: shortly}}
        - {text: bottle of sassafras beer, when: {era: long}}
        - {text: soda-tank pellet gun, when: {era: long}}
    diner:
      rows:
        - cast-iron skillet
        - griddle scraper
        - heavy china mug
        - chrome napkin holder
        - order bell
        - waitress's apron
        - glass pie dome
        - sugar pourer
        - check spike
        - stockpot lid
        - letter board
        - {text: can of corned beef hash, when: 'era == "shortly" and "food" not in subjects'}
        - {text: box of oyster crackers, when: {era: shortly}}
        - {text: sack of pancake mix, when: 'era == "shortly" and "food" not in subjects'}
        - {text: bundle of smoked pigeons, when: 'era == "long" and "food" not in subjects'}
        - {text: pouch of chicory coffee, when: {era: long}}
    cafe:
      rows:
        - coffee grinder
        - stovetop percolator
        - {text: pair of bongos, when: {tone: mixed}}
        - pocket chess set
        - checked tablecloth
        - pair of sugar tongs
        - wooden newspaper pole
        - {text: forgotten black beret, when: {tone: mixed}}
        - cake knife
        - burlap coffee sack
        - candle in a bottle
        - {text: pound of coffee beans, when: {era: shortly}}
        - {text: tin of almond cookies, when: {era: shortly}}
        - {text: can of condensed milk, when: {era: shortly}}
        - {text: brick of nettle tea, when: {era: long}}
        - {text: hand-copied book of poems, when: {era: long}}
    burger joint:
      rows:
        - long steel spatula
        - carhop's window tray
        - belt coin changer
        - wire grill brush
        - potato slicer
        - squeeze bottle
        - onion chopper
        - bag of charcoal
        - {text: fiberglass mascot head, when: {tone: mixed}}
        - stack of paper cups
        - {text: carhop's drum-major hat, when: {tone: mixed}}
        - {text: jar of pickle chips, when: {era: shortly}}
        - {text: gallon of ketchup, when: {era: shortly}}
        - {text: can of fryer grease, when: {era: shortly}}
        - {text: skewer of roasted crickets, when: {era: long}}
        - {text: serving-tray breastplate, when: {era: long}}
    fine restaurant:
      rows:
        - carving knife
        - silver dish cover
        - {text: foot-long pepper mill, when: {tone: mixed}}
        - bottle of old cognac
        - headwaiter's tailcoat
        - chafing dish
        - pair of lobster crackers
        - sword-length skewer
        - silver candelabra
        - linen tablecloth
        - champagne bucket
        - {text: tin of caviar, when: {era: shortly}}
        - {text: wheel of hard cheese, when: 'era == "shortly" and "food" not in subjects'}
        - {text: can of turtle soup, when: {era: shortly}}
        - {text: jar of pickled snails, when: {era: long}}
        - {text: spear tipped with silverware, when: {era: long}}
    bar:
      rows:
        - bung starter
        - set of darts
        - cocktail shaker
        - brass spittoon
        - leather dice cup
        - eight ball
        - bartender's blackjack
        - length of brass footrail
        - bottle of bitters
        - {text: stuffed moose head, when: {tone: mixed}}
        - pair of loaded dice
        - {text: jar of pickled eggs, when: 'era == "shortly" and "food" not in subjects'}
        - {text: card of salted peanuts, when: {era: shortly}}
        - {text: pony keg of beer, when: {era: shortly}}
        - {text: bottle-cap scale vest, when: {era: long}}
        - {text: jar of potato moonshine, when: {era: long}}
    appliance store:
      rows:
        - vacuum cleaner hose
        - rabbit-ear antenna
        - laundry wringer
        - wire oven rack
        - heavy extension cord
        - electric percolator
        - chrome toaster
        - appliance dolly
        - refrigerator shelf
        - box of radio tubes
        - set of mixer beaters
        - {text: transistor radio, when: {era: shortly}}
        - {text: sample box of detergent, when: {era: shortly}}
        - {text: battery shaver, when: {era: shortly}}
        - {text: washer-drum fish trap, when: {era: long}}
        - {text: fan-blade windmill, when: {era: long}}
    furniture store:
      rows:
        - quilted moving pad
        - oak table leg
        - coil of bedspring
        - upholstery needle
        - brass floor lamp
        - bolt of vinyl
        - folding card table
        - set of casters
        - rolled hall runner
        - cedar chest
        - dresser mirror
        - {text: can of paste wax, when: {era: shortly}}
        - {text: foam rubber cushion, when: {era: shortly}}
        - {text: bottle of lemon oil, when: {era: shortly}}
        - {text: sofa-leather jerkin, when: {era: long}}
        - {text: bedspring snare, when: {era: long}}
    hardware store:
      rows:
        - crowbar
        - pair of bolt cutters
        - keg of nails
        - hacksaw
        - length of log chain
        - sledgehammer
        - glass cutter
        - padlock with keys
        - roll of chicken wire
        - brace and bit
        - ring of key blanks
        - posthole digger
        - {text: can of red paint, when: {era: shortly}}
        - {text: tub of roofing tar, when: {era: shortly}}
        - {text: roll of friction tape, when: {era: shortly}}
        - {text: can of straightened nails, when: {era: long}}
        - {text: saw-blade axe, when: {era: long}}
    sporting goods store:
      rows:
        - baseball bat
        - catcher's mask
        - football helmet
        - canoe paddle
        - hockey stick
        - pup tent
        - nine iron
        - referee's whistle
        - duck call
        - pair of snowshoes
        - fiberglass hunting bow
        - {text: box of shotgun shells, when: 'era == "shortly" and "guns" not in subjects'}
        - {text: can of tennis balls, when: {era: shortly}}
        - {text: inflatable raft, when: 'era == "shortly" and "boats" not in subjects'}
        - {text: spiked shoulder harness, when: {era: long}}
        - {text: quiver of antenna arrows, when: {era: long}}
    clothing store:
      rows:
        - wool overcoat
        - mannequin arm
        - leather belt
        - pair of nylon stockings
        - yellow rain slicker
        - pair of dungarees
        - steel-boned corset
        - fox stole
        - flannel nightshirt
        - garment bag
        - sequined cocktail dress
        - {text: rubber girdle, when: {era: shortly, tone: mixed}}
        - {text: pack of clean undershirts, when: {era: shortly}}
        - {text: flowered bathing cap, when: {era: shortly, tone: mixed}}
        - {text: coat of forty neckties, when: {era: long, tone: mixed}}
        - {text: dog-fur parka, when: {era: long}}
    toy store:
      rows:
        - red wagon
        - wind-up tin monkey
        - cap pistol
        - jump rope
        - {text: pogo stick, when: {tone: mixed}}
        - box of jacks
        - crying baby doll
        - tin sheriff's badge
        - toy periscope
        - box kite
        - yo-yo
        - {text: squirt gun, when: {era: shortly}}
        - {text: roll of paper caps, when: {era: shortly}}
        - {text: tub of modeling clay, when: {era: shortly}}
        - {text: doll-head rattle, when: {era: long}}
        - {text: tin-toy trip alarm, when: {era: long}}
    shoe store:
      rows:
        - pair of work boots
        - long steel shoehorn
        - pair of stiletto heels
        - bundle of bootlaces
        - foot-measuring gauge
        - cobbler's awl
        - iron shoe last
        - sheet of sole leather
        - pair of tap shoes
        - slanted floor mirror
        - pair of felt slippers
        - {text: tin of black polish, when: {era: shortly}}
        - {text: pair of galoshes, when: {era: shortly}}
        - {text: pair of crepe-soled shoes, when: {era: shortly}}
        - {text: pair of tire sandals, when: {era: long}}
        - {text: tin of goose-grease waterproofing, when: {era: long}}
    bookstore:
      rows:
        - road atlas
        - home medical guide
        - unabridged dictionary
        - mushroom field guide
        - {text: lurid paperback, when: {tone: mixed}}
        - brass bookend
        - locksmithing manual
        - farmer's almanac
        - Russian phrase book
        - book of card tricks
        - hollowed-out novel
        - {text: pot of library paste, when: {era: shortly}}
        - {text: fallout shelter handbook, when: {era: shortly}}
        - {text: tin of shortbread, when: {era: shortly}}
        - {text: hand-drawn guide to mutants, when: {era: long}}
        - {text: atlas with craters inked in, when: {era: long}}
    jeweler:
      rows:
        - jeweler's loupe
        - diamond ring
        - string of pearls
        - wind-up wristwatch
        - set of needle files
        - ring cutter
        - paste tiara
        - black velvet cloth
        - spool of silver wire
        - engraving tool
        - gold locket
        - {text: bottle of testing acid, when: {era: shortly}}
        - {text: jeweler's gas torch, when: {era: shortly}}
        - {text: pot of polishing rouge, when: {era: shortly}}
        - {text: diamond-tipped drill, when: {era: long}}
        - {text: knuckle-duster of wedding bands, when: {era: long}}
    smoke shop:
      rows:
        - briar pipe
        - cigar cutter
        - windproof lighter
        - packet of lighter flints
        - bundle of pipe cleaners
        - cedar humidor
        - steel cigarette case
        - book of rolling papers
        - long cigarette holder
        - oilskin tobacco pouch
        - silver snuffbox
        - {text: carton of cigarettes, when: {era: shortly}}
        - {text: box of good cigars, when: {era: shortly}}
        - {text: can of lighter fluid, when: {era: shortly}}
        - {text: twist of rooftop tobacco, when: {era: long}}
        - {text: corn-silk cheroot, when: {era: long}}
    haberdashery:
      rows:
        - gray fedora
        - silk necktie
        - pair of suspenders
        - {text: collapsible opera hat, when: {tone: mixed}}
        - silver-headed cane
        - pair of kid gloves
        - set of cufflinks
        - wooden hat block
        - box of collar stays
        - white silk scarf
        - belted trench coat
        - {text: pair of sock garters, when: {era: shortly, tone: mixed}}
        - {text: bottle of spot remover, when: {era: shortly}}
        - {text: tin of mustache wax, when: {era: shortly, tone: mixed}}
        - {text: tin-lined derby, when: {era: long, tone: mixed}}
        - {text: braided necktie rope, when: {era: long}}
    newsstand:
      rows:
        - folding street map
        - stack of comic books
        - iron paperweight
        - bundle-wire cutter
        - canvas newsboy's bag
        - racing form
        - horoscope booklet
        - rack of skyline postcards
        - home handyman annual
        - pulp crime magazine
        - bus timetable
        - {text: pack of chewing gum, when: {era: shortly}}
        - {text: roll of peppermints, when: {era: shortly}}
        - {text: bundle of final editions, when: {era: shortly}}
        - {text: hand-lettered news sheet, when: {era: long}}
        - {text: log of rolled newsprint, when: {era: long}}
    bridal shop:
      rows:
        - twelve-foot veil
        - satin wedding gown
        - hoop petticoat
        - pearl hatpin
        - dress form
        - {text: blue garter, when: {tone: mixed}}
        - ring bearer's pillow
        - lace parasol
        - bolt of tulle
        - rented tuxedo
        - bouquet of silk roses
        - {text: bag of throwing rice, when: {era: shortly}}
        - {text: box of sugared almonds, when: {era: shortly}}
        - {text: can of hair lacquer, when: {era: shortly}}
        - {text: bridal-veil bee hood, when: {era: long}}
        - {text: satin bandage roll, when: {era: long}}
    hobby shop:
      rows:
        - balsa glider
        - craft knife
        - ship in a bottle
        - spool of control wire
        - box of lead soldiers
        - stamp collector's magnifier
        - crystal radio kit
        - length of model track
        - leather-lacing kit
        - horseshoe magnet
        - rock hammer
        - {text: tube of airplane glue, when: {era: shortly}}
        - {text: can of model fuel, when: {era: shortly}}
        - {text: chemistry set, when: {era: shortly}}
        - {text: message-carrying model boat, when: {era: long, tone: mixed}}
        - {text: pouch of lead-soldier bullets, when: {era: long}}
    music store:
      rows:
        - harmonica
        - dented bugle
        - coil of piano wire
        - wind-up metronome
        - pair of cymbals
        - tuning fork
        - snare drum
        - steel-string guitar
        - cake of rosin
        - stack of dance records
        - slide trombone
        - {text: bottle of valve oil, when: {era: shortly}}
        - {text: red accordion, when: {era: shortly}}
        - {text: reel of recording tape, when: {era: shortly}}
        - {text: oilcan banjo, when: {era: long}}
        - {text: trombone-slide blowgun, when: {era: long, tone: mixed}}
    pet store:
      rows:
        - choke chain
        - wire birdcage
        - silent dog whistle
        - leather muzzle
        - aquarium net
        - pair of bite-proof gloves
        - sack of aquarium charcoal
        - wicker cat carrier
        - long training leash
        - clockwork mouse
        - spiked collar
        - {text: sack of dog biscuits, when: {era: shortly}}
        - {text: can of flea powder, when: {era: shortly}}
        - {text: box of birdseed, when: {era: shortly}}
        - {text: thirsty box turtle, when: {era: shortly}}
        - {text: cage of tame rats, when: {era: long}}
        - {text: beetle-sized harness, when: {era: long, tone: mixed}}
    bait shop:
      rows:
        - casting rod
        - gaff hook
        - minnow bucket
        - card of treble hooks
        - fillet knife
        - bag of lead sinkers
        - cork life vest
        - frog gig
        - cast net
        - chart of the river
        - folding anchor
        - {text: carton of night crawlers, when: {era: shortly}}
        - {text: jar of stink bait, when: {era: shortly}}
        - {text: pair of hip waders, when: {era: shortly}}
        - {text: jar of live leeches, when: {era: long}}
        - {text: string of three-eyed perch, when: {era: long, tone: mixed}}
    tailor:
      rows:
        - pair of tailor's shears
        - cloth tape measure
        - cake of tailor's chalk
        - wrist pincushion
        - flatiron
        - bolt of gray flannel
        - spool of buttonhole thread
        - steel thimble
        - seam ripper
        - unclaimed pinstripe suit
        - hardwood yardstick
        - {text: card of elastic, when: {era: shortly}}
        - {text: can of cleaning fluid, when: {era: shortly}}
        - {text: bag of mothballs, when: {era: shortly}}
        - {text: quilted bite sleeve, when: {era: long}}
        - {text: awning-canvas cloak, when: {era: long}}
    barber:
      rows:
        - straight razor
        - leather strop
        - pair of hand clippers
        - bottle of bay rum
        - styptic pencil
        - striped barber's cape
        - hand mirror
        - mug of shaving soap
        - can of talcum
        - {text: chestnut toupee, when: {tone: mixed}}
        - pair of thinning scissors
        - {text: jar of blue disinfectant, when: {era: shortly}}
        - {text: tin of pomade, when: {era: shortly}}
        - {text: bottle of black hair dye, when: {era: shortly}}
        - {text: pair of tooth pliers, when: {era: long}}
        - {text: cord of braided hair, when: {era: long}}
    catalog shop:
      rows:
        - thousand-page catalog
        - unclaimed parcel
        - postal scale
        - book of fabric swatches
        - {text: mail-order truss, when: {tone: mixed}}
        - boxed butter churn
        - roll of brown paper
        - chick-shipping crate
        - set of long underwear
        - sample aluminum shingle
        - {text: muscle-building chest spring, when: {tone: mixed}}
        - {text: mail-order fruitcake, when: 'era == "shortly" and "food" not in subjects and tone == "mixed"'}
        - {text: carton of garden seeds, when: 'era == "shortly" and "food" not in subjects'}
        - {text: mail-order hearing aid, when: {era: shortly}}
        - {text: catalog-page fire starter, when: {era: long}}
        - {text: vest of catalog armor, when: {era: long}}
    repair shop:
      rows:
        - soldering iron
        - set of tiny screwdrivers
        - pair of needle-nose pliers
        - clock mainspring
        - long-spouted oilcan
        - voltmeter
        - jar of odd screws
        - bench clamp
        - coil of solder
        - tagged cuckoo clock
        - spool of magnet wire
        - {text: can of penetrating oil, when: {era: shortly}}
        - {text: tire patch kit, when: {era: shortly}}
        - {text: mended portable phonograph, when: {era: shortly}}
        - {text: pedal-driven dynamo, when: {era: long}}
        - {text: thrice-mended lantern, when: {era: long}}
    machine shop:
      rows:
        - micrometer
        - cold chisel
        - ball-peen hammer
        - welder's mask
        - box of ball bearings
        - length of steel rod
        - coarse metal file
        - tap and die set
        - chain hoist
        - pair of safety goggles
        - bag of steel shavings
        - {text: can of cutting oil, when: {era: shortly}}
        - {text: small acetylene tank, when: {era: shortly}}
        - {text: tub of gritty hand cleaner, when: {era: shortly}}
        - {text: pipe shotgun, when: 'era == "long" and "guns" not in subjects'}
        - {text: leaf-spring machete, when: {era: long}}
    print shop:
      rows:
        - case of lead type
        - ink roller
        - guillotine blade
        - ream of bond paper
        - blank diploma
        - printer's bodkin
        - tabletop hand press
        - roll of raffle tickets
        - ingot of type metal
        - stack of blank passes
        - bone folder
        - {text: can of printer's ink, when: {era: shortly}}
        - {text: jug of type wash, when: {era: shortly}}
        - {text: bundle of evacuation notices, when: {era: shortly}}
        - {text: pot of soot ink, when: {era: long}}
        - {text: woodcut wanted poster, when: {era: long}}
    penny arcade:
      rows:
        - sack of pennies
        - steel pinball
        - {text: shooting-gallery rifle, when: '"guns" not in subjects'}
        - {text: fortune-teller's wax head, when: {tone: mixed}}
        - {text: giant plush panda, when: {tone: mixed}}
        - strength-tester mallet
        - tin target duck
        - miniature crane claw
        - fun-house mirror
        - pack of fortune cards
        - coin on a string
        - {text: box of caramel corn, when: {era: shortly}}
        - {text: tube of gallery cartridges, when: 'era == "shortly" and "guns" not in subjects'}
        - {text: jug of photo-booth developer, when: {era: shortly}}
        - {text: pinball flail, when: {era: long}}
        - {text: arcade-bell tripwire, when: {era: long}}
    cinema:
      rows:
        - steel film can
        - projector lens
        - usher's braided jacket
        - length of velvet curtain
        - brass stanchion
        - box of marquee letters
        - reel of monster movie
        - {text: cardboard leading man, when: {tone: mixed}}
        - pair of 3-D glasses
        - box of carbon rods
        - letter-changing pole
        - {text: usher's flashlight, when: {era: shortly}}
        - {text: sack of popcorn kernels, when: 'era == "shortly" and "food" not in subjects'}
        - {text: carton of jujubes, when: {era: shortly}}
        - {text: movie-screen tent, when: {era: long}}
        - {text: rope of braided film, when: {era: long}}
    roller rink:
      rows:
        - pair of roller skates
        - skate key
        - mirror ball
        - pair of knee pads
        - floor guard's whistle
        - {text: limbo pole, when: {tone: mixed}}
        - organ pipe
        - box of maple wheels
        - spangled skating costume
        - wide dust mop
        - skating trophy
        - {text: can of floor varnish, when: {era: shortly}}
        - {text: bag of stale pretzels, when: {era: shortly}}
        - {text: box of blister plasters, when: {era: shortly}}
        - {text: skate-wheeled cargo sled, when: {era: long}}
        - {text: horned skating helmet, when: {era: long, tone: mixed}}
    bowling alley:
      rows:
        - bowling ball
        - bowling pin
        - pair of rented shoes
        - monogrammed league shirt
        - leather ball bag
        - grease pencil
        - wrist brace
        - maple lane plank
        - pinboy's shin guard
        - pad of score sheets
        - hand-cranked ball drill
        - {text: can of lane oil, when: {era: shortly}}
        - {text: case of root beer, when: {era: shortly}}
        - {text: bag of pork rinds, when: {era: shortly}}
        - {text: bowling-pin war club, when: {era: long}}
        - {text: bowling ball on a chain, when: {era: long, tone: mixed}}
    power station:
      rows:
        - pair of lineman's spurs
        - insulated hot stick
        - porcelain insulator
        - copper bus bar
        - coal shovel
        - lineman's belt
        - foot-long fuse
        - map of the grid
        - turbine wrench
        - coil of copper cable
        - danger sign
        - {text: pair of insulated gloves, when: {era: shortly}}
        - {text: wet-cell battery, when: {era: shortly}}
        - {text: can of transformer oil, when: {era: shortly}}
        - {text: copper-wire garrote, when: {era: long}}
        - {text: homemade shock prod, when: {era: long}}
    waterworks:
      rows:
        - five-foot valve key
        - manhole hook
        - {text: map of the mains, when: '"passage" not in subjects'}
        - leak-listening rod
        - sack of filter sand
        - brass pressure gauge
        - rack of sample bottles
        - sounding line
        - hand bilge pump
        - sack of alum
        - ring buoy
        - {text: can of chlorine powder, when: {era: shortly}}
        - {text: water-testing kit, when: {era: shortly}}
        - {text: chlorine respirator, when: {era: shortly}}
        - {text: charcoal drip filter, when: {era: long}}
        - {text: crab-shell dipper, when: {era: long}}
    telephone exchange:
      rows:
        - operator's headset
        - lineman's test phone
        - bundle of patch cords
        - reverse street directory
        - spool of bell wire
        - hand-crank magneto
        - pair of wire strippers
        - brass ringer bell
        - {text: cable tunnel map, when: '"passage" not in subjects'}
        - cable splicer's knife
        - pot of splicing lead
        - {text: dry-cell battery, when: {era: shortly}}
        - {text: tin of throat lozenges, when: {era: shortly}}
        - {text: list of emergency numbers, when: {era: shortly}}
        - {text: phone-wire hammock, when: {era: long}}
        - {text: tin-can telephone, when: {era: long, tone: mixed}}
    house:
      rows:
        - family photo album
        - fireplace poker
        - patchwork quilt
        - sewing basket
        - washboard
        - baby's quilt
        - wind-up alarm clock
        - garden spade
        - wicker hamper
        - family Bible
        - flatiron
        - meat grinder
        - eggbeater
        - carpet beater
        - wooden sled
        - croquet mallet
        - old army jacket
        - bronzed baby shoe
        - {text: plastic lawn flamingo, when: {tone: mixed}}
        - pair of hedge clippers
        - barbecue fork
        - picnic basket
        - set of dentures
        - souvenir bayonet
        - roasting pan
        - pair of knitting needles
        - shower curtain
        - window sash weight
        - hidden bottle of gin
        - music box
        - tin lunch box
        - coal scuttle
        - folding TV tray
        - {text: Santa Claus suit, when: {tone: mixed}}
        - bathroom scale
        - push mower blade
        - jar of buttons
        - spare house key
        - cardboard suitcase
        - darning egg
        - {text: jar of home-canned tomatoes, when: 'era == "shortly" and "food" not in subjects'}
        - {text: can of tuna, when: 'era == "shortly" and "food" not in subjects'}
        - {text: box of cornflakes, when: 'era == "shortly" and "food" not in subjects'}
        - {text: bottle of aspirin, when: {era: shortly}}
        - {text: tube of lipstick, when: {era: shortly}}
        - {text: garden hose, when: {era: shortly}}
        - {text: can of baby formula, when: {era: shortly}}
        - {text: bottle of bleach, when: {era: shortly}}
        - {text: braid of wild onions, when: {era: long}}
        - {text: rag-wick lamp, when: {era: long}}
        - {text: squatter's bedroll, when: {era: long}}
        - {text: rat-skin cap, when: {era: long}}
        - {text: jar of saved seeds, when: 'era == "long" and "food" not in subjects'}
        - {text: curtain-rod fishing spear, when: {era: long}}
    skyscraper:
      rows:
        - window washer's harness
        - elevator key
        - portable typewriter
        - leather briefcase
        - water-cooler jug
        - building directory
        - {text: executive's putter, when: {tone: mixed}}
        - doorman's greatcoat
        - canvas mail cart
        - brass message capsule
        - bottle of desk-drawer scotch
        - architect's scale model
        - {text: box of carbon paper, when: {era: shortly}}
        - {text: roll of antacid tablets, when: {era: shortly}}
        - {text: bag of salted cashews, when: {era: shortly}}
        - {text: clutch of falcon eggs, when: {era: long}}
        - {text: elevator-cable grapnel, when: {era: long}}
    warehouse:
      rows:
        - hand truck
        - longshoreman's hook
        - nail puller
        - coil of steel strapping
        - cargo net
        - block and tackle
        - stencil kit
        - bale of excelsior
        - canvas tarpaulin
        - watchman's clock
        - {text: crate of left shoes, when: {tone: mixed}}
        - {text: case of sardines, when: 'era == "shortly" and "food" not in subjects'}
        - {text: sack of rice, when: 'era == "shortly" and "food" not in subjects'}
        - {text: carton of toilet paper, when: {era: shortly}}
        - {text: pallet-wood shield, when: {era: long}}
        - {text: sack of dried mushrooms, when: 'era == "long" and "food" not in subjects'}
    factory:
      rows:
        - aluminum hard hat
        - leather drive belt
        - grease gun
        - {text: brass steam whistle, when: '"sirens" not in subjects'}
        - three-foot pipe wrench
        - pair of foundry tongs
        - bucket of rivets
        - heatproof mitten
        - foreman's stopwatch
        - roll of blueprints
        - iron gear wheel
        - {text: can of paint thinner, when: {era: shortly}}
        - {text: packed lunch pail, when: 'era == "shortly" and "food" not in subjects'}
        - {text: bottle of salt tablets, when: {era: shortly}}
        - {text: gear-toothed mace, when: {era: long}}
        - {text: conveyor-belt armor, when: {era: long}}
    gas station:
      rows:
        - tire iron
        - bumper jack
        - set of jumper cables
        - tow chain
        - empty jerry can
        - hubcap
        - mechanic's creeper
        - box of spark plugs
        - state highway map
        - {text: restroom key on a plank, when: {tone: mixed}}
        - quart of motor oil
        - {text: gallon of gasoline, when: 'era == "shortly" and "vehicles" not in subjects'}
        - {text: inner tube, when: {era: shortly}}
        - {text: charged car battery, when: 'era == "shortly" and "vehicles" not in subjects'}
        - {text: siphon hose, when: {era: shortly}}
        - {text: jug of corn fuel, when: 'era == "long" and "vehicles" not in subjects'}
        - {text: tire-tread shoulder guard, when: {era: long}}
    hospital:
      rows:
        - scalpel
        - stethoscope
        - folding wheelchair
        - steel bedpan
        - pair of crutches
        - lead apron
        - suture kit
        - glass syringe
        - set of leather restraints
        - doctor's white coat
        - pair of forceps
        - {text: vial of penicillin, when: 'era == "shortly" and "medicine" not in subjects'}
        - {text: bottle of plasma, when: 'era == "shortly" and "medicine" not in subjects'}
        - {text: can of ether, when: 'era == "shortly" and "medicine" not in subjects'}
        - {text: box of morphine ampules, when: 'era == "shortly" and "medicine" not in subjects'}
        - {text: bundle of boiled bandages, when: {era: long}}
        - {text: flask of poppy tea, when: 'era == "long" and "medicine" not in subjects'}
    police station:
      rows:
        - pair of handcuffs
        - nightstick
        - {text: service revolver, when: '"guns" not in subjects'}
        - patrolman's badge
        - fingerprint kit
        - book of mug shots
        - {text: ring of cell keys, when: '"passage" not in subjects'}
        - riot helmet
        - confiscated switchblade
        - precinct map
        - white traffic glove
        - {text: tear-gas grenade, when: {era: shortly}}
        - {text: battery bullhorn, when: {era: shortly}}
        - {text: bag of confiscated pep pills, when: {era: shortly}}
        - {text: cruiser-door shield, when: {era: long}}
        - {text: pouch of reloaded cartridges, when: 'era == "long" and "guns" not in subjects'}
    fire station:
      rows:
        - fire axe
        - pike pole
        - leather fire helmet
        - turnout coat
        - length of canvas hose
        - brass nozzle
        - hydrant wrench
        - folding life net
        - scaling ladder
        - {text: hand-cranked siren, when: '"sirens" not in subjects'}
        - backpack water pump
        - {text: tank of breathing air, when: {era: shortly}}
        - {text: tube of burn ointment, when: {era: shortly}}
        - {text: gallon can of chili, when: 'era == "shortly" and "food" not in subjects'}
        - {text: fire-hose leg armor, when: {era: long}}
        - {text: pot of pitch, when: {era: long}}
    armory:
      rows:
        - steel helmet
        - entrenching tool
        - {text: surplus rifle, when: '"guns" not in subjects'}
        - bayonet
        - {text: ammunition can, when: '"guns" not in subjects'}
        - flak vest
        - army canteen
        - camouflage net
        - lensatic compass
        - coil of barbed wire
        - dummy grenade
        - field manual
        - {text: case of combat rations, when: 'era == "shortly" and "food" not in subjects'}
        - {text: smoke grenade, when: {era: shortly}}
        - {text: army gas mask, when: {era: shortly}}
        - {text: sweating stick of dynamite, when: 'era == "long" and "bombs" not in subjects'}
        - {text: shell-casing hand cannon, when: 'era == "long" and "guns" not in subjects'}
    school:
      rows:
        - box of chalk
        - classroom globe
        - teacher's handbell
        - gym climbing rope
        - window pole
        - glass prism
        - crossing guard's flag
        - classroom skeleton
        - pull-down map
        - drawing compass
        - wrestling mat
        - {text: block of cafeteria cheese, when: 'era == "shortly" and "food" not in subjects'}
        - {text: jar of poster paint, when: {era: shortly}}
        - {text: school nurse's kit, when: {era: shortly}}
        - {text: roof-slate writing tablet, when: {era: long}}
        - {text: primer stitched from wallpaper, when: {era: long}}
    church:
      rows:
        - altar candle
        - brass censer
        - choir robe
        - bottle of communion wine
        - collection plate
        - bell rope
        - hymnal
        - long candle snuffer
        - processional cross
        - pair of pageant wings
        - parish register
        - {text: tin of communion wafers, when: {era: shortly}}
        - {text: box of donated groceries, when: 'era == "shortly" and "food" not in subjects'}
        - {text: flask of anointing oil, when: {era: shortly}}
        - {text: stained-glass knife, when: {era: long}}
        - {text: rosary of lug nuts, when: {era: long}}
    government office:
      rows:
        - notary's seal
        - brass date stamp
        - plat book
        - flag on a pole
        - steel ballot box
        - judge's gavel
        - inspector's badge
        - pad of blank permits
        - {text: sewer survey map, when: '"passage" not in subjects'}
        - {text: pair of ribbon-cutting scissors, when: {tone: mixed}}
        - {text: key to the city, when: {tone: mixed}}
        - {text: book of ration coupons, when: {era: shortly}}
        - {text: signed curfew pass, when: 'era == "shortly" and "passage" not in subjects'}
        - {text: drum of shelter crackers, when: 'era == "shortly" and "food" not in subjects'}
        - {text: hand-drawn territory map, when: {era: long}}
        - {text: license-plate chain of office, when: {era: long}}

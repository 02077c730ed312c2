# What the street calls each sort of band; every name takes a plural verb.
band_name:
  title: Band name
  params:
    band: locals
    era: [shortly, long]
  deck: true
  roll: band
  rows:
    locals:
      rows:
        - the Stoop Sitters
        - the Good Neighbors
        - the Porch Lights
        - the Block Watchers
        - the Back Fences
        - the Old Addresses
        - the Stay-Puts
        - the Corner Regulars
        - the Paid-Up Tenants
        - the Screen Doors
        - the Home Folks
        - the Lawn Chairs
        - the Curtain Twitchers
        - the Potluck Irregulars
        - the Ground Floors
        - the Picket Fences
        - the Welcome Mats
        - the Next-Doors
        - {text: the Rent Strikers, when: {era: shortly}}
        - {text: the Casserole Volunteers, when: {era: shortly}}
        - {text: the Born-Heres, when: {era: long}}
        - {text: the Deed Keepers, when: {era: long}}
    police:
      rows:
        - the Blue Coats
        - the Brass Buttons
        - the Tin Stars
        - the Nightsticks
        - the Flat Feet
        - the Last Badges
        - the Curfew Whistles
        - the Call Boxes
        - the Move-Alongs
        - the Night Beats
        - {text: the Riot Reserves, when: {era: shortly}}
        - {text: the Double Shifts, when: {era: shortly}}
        - {text: the Badge Heirs, when: {era: long}}
        - {text: the Old Blues, when: {era: long}}
    civil defense:
      rows:
        - the White Helmets
        - the Armbands
        - the Shelter Signs
        - the Siren Keepers
        - the All-Clears
        - the Clipboards
        - the Sandbaggers
        - the Duck-and-Covers
        - the Stirrup Pumps
        - the Blackout Curtains
        - {text: the Tuesday Volunteers, when: {era: shortly}}
        - {text: the Pamphlet People, when: {era: shortly}}
        - {text: the Drill Keepers, when: {era: long}}
        - {text: the Faithful Wardens, when: {era: long}}
    military:
      rows:
        - the Olive Drabs
        - the Dog Tags
        - the Steel Pots
        - the Stragglers
        - the Iron Rations
        - the Short Fuses
        - the Cordon Rats
        - the Standing Orders
        - the Fixed Bayonets
        - the Mud Larks
        - the Bitter Enders
        - the Gravel Grinders
        - the Unrelieved Reserves
        - {text: the Weekend Warriors, when: {era: shortly}}
        - {text: the Late Draftees, when: {era: shortly}}
        - {text: the Recalled Regulars, when: {era: shortly}}
        - {text: the Hand-Me-Down Rifles, when: {era: long}}
        - {text: the Oath Heirs, when: {era: long}}
        - {text: the Faded Stripes, when: {era: long}}
    scavengers:
      rows:
        - the Magpies
        - the Pack Rats
        - the Finders Keepers
        - the Cart Pushers
        - the Cellar Divers
        - the Pry Bars
        - the Gleaners
        - the Window Shoppers
        - the Deep Pockets
        - the Gunny Sacks
        - the Early Birds
        - the Dust Sifters
        - the Sticky Fingers
        - the Bargain Hunters
        - {text: the Can Counters, when: {era: shortly}}
        - {text: the Pantry Moths, when: {era: shortly}}
        - {text: the Copper Strippers, when: {era: long}}
        - {text: the Rust Combers, when: {era: long}}
    raiders:
      rows:
        - the Ash Dogs
        - the Door Kickers
        - the Red Hands
        - the Tire Irons
        - the Bad Pennies
        - the Glass Eaters
        - the Meat Hooks
        - the Gutter Sharks
        - the Broken Bottles
        - the Burnt Matches
        - the Chain Swingers
        - the Cinder Jackals
        - the Grinning Skulls
        - the Rude Awakenings
        - the Curb Wolves
        - the Late Callers
        - the Rabid Angels
        - {text: the Hot Rods, when: {era: shortly}}
        - {text: the Jailbirds, when: {era: shortly}}
        - {text: the Joyriders, when: {era: shortly}}
        - {text: the Tooth Takers, when: {era: long}}
        - {text: the Chrome Fangs, when: {era: long}}
        - {text: the Crater Howlers, when: {era: long}}
    shelterers:
      rows:
        - the Night Clerks
        - the Lodgers
        - the Shut-Ins
        - the Cot People
        - the Back Roomers
        - the Candle Stubs
        - the Drawn Blinds
        - the Floor Sleepers
        - the Holdouts
        - the Quiet Tenants
        - the Blanket Folk
        - the Leftovers
        - the Dormice
        - the Tin Plates
        - the Stocking Feet
        - the Whisperers
        - the Door Bolters
        - the Sun Dodgers
        - the Overnighters
        - the Bucket Passers
        - the Soup Sharers
        - {text: the Stranded Strangers, when: {era: shortly}}
        - {text: the Missed Buses, when: {era: shortly}}
        - {text: the Rush-Hour Strays, when: {era: shortly}}
        - {text: the Old Squatters, when: {era: long}}
        - {text: the Hearth Tenders, when: {era: long}}
        - {text: the Lease Holders, when: {era: long}}
    visitors:
      rows:
        - the Dusty Coats
        - the Sore Feet
        - the Out-of-Towners
        - the Tumbleweeds
        - the Latecomers
        - the Bundle Carriers
        - the Road People
        - the Odd Hats
        - the Whistlers
        - the Long Walkers
        - the Stray Cats
        - the Passers-By
        - the Wet Boots
        - the Lantern Folk
        - the Wrong Turns
        - the Gray Scarves
        - the Slow Talkers
        - the Bridge Crossers
        - the Night Owls
        - the Map Askers
        - the New Faces
        - {text: the Suitcase People, when: {era: shortly}}
        - {text: the Sunday Drivers, when: {era: shortly}}
        - {text: the Turned-Backs, when: {era: shortly}}
        - {text: the Far Folk, when: {era: long}}
        - {text: the Salt Roaders, when: {era: long}}
        - {text: the Winter Geese, when: {era: long}}

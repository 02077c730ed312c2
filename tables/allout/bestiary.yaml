# The bestiary.
creature:
  title: Creature
  columns: [name, family, hp, traits, gear]
  defaults:
    traits: []
    gear: []
    morale: ${family in ["bandit", "ogreman", "wildlife"]}
    scrap: ${hp if family == "robot" else null}
  rows:
    - name: Bandit Ruffian
      family: bandit
      hp: 1
      gear:
        - ${allout.gear(name="makeshift weapon", uses=3)}
    - name: Bandit Bruiser
      family: bandit
      hp: 1
      gear:
        - ${allout.gear(name="bladed cudgel", uses=4)}
        - ${allout.gear(name="leather jacket", uses=2)}
    - name: Bandit Gorelord
      family: bandit
      hp: 2
      traits:
        - ${trait(name="Cruel Streak")}
      gear:
        - ${allout.gear(name="grenade", uses=1)}
        - ${allout.gear(name="magnum revolver", uses=3)}
    - name: Ogreman Trash
      family: ogreman
      hp: 3
      traits:
        - ${trait(name="Radiation Immunity")}
      gear:
        - ${allout.gear(name="machete", uses=3)}
    - name: Ogreman Ravager
      family: ogreman
      hp: 4
      traits:
        - ${trait(name="Radiation Immunity")}
        - ${trait(name="Brute Strength")}
      gear:
        - ${allout.gear(name="machine gun", uses=3)}
    - name: Ogrelord
      family: ogreman
      hp: 5
      traits:
        - ${trait(name="Radiation Immunity")}
        - ${trait(name="Brute Strength")}
      gear:
        - ${allout.gear(name="tough skin", uses=2)}
        - ${allout.gear(name="missile launcher", uses=2, dice=3, targets=3, note="+2 dice, 3 targets")}
    - name: Ogreman Greenspear
      family: ogreman
      hp: 3
      traits:
        - ${trait(name="Radiation Immunity")}
        - ${trait(name="Radioactive Hide")}
      gear:
        - ${allout.gear(name="greenspear", uses=3)}
    - name: Autoglot Drone
      family: autoglot
      hp: 1
      gear:
        - ${allout.gear(name="whirling rotors", uses=3)}
    - name: Autoglot Hypnologist
      family: autoglot
      hp: 2
      gear:
        - ${allout.gear(name="chrome husk", uses=2)}
        - ${allout.gear(name="brain scrambler", uses=3)}
    - name: Autoglot Thrall
      family: autoglot
      hp: 1
      traits:
        - ${trait(name="Utter Lack of Self-Preservation")}
      gear:
        - ${allout.gear(name="makeshift tool", uses=3)}
    - name: Autoglot Environment Management Drone
      family: autoglot
      hp: 5
      traits:
        - ${trait(name="Hovering")}
      gear:
        - ${allout.gear(name="gunmetal shroud", uses=2)}
        - ${allout.gear(name="robotic tentacles", uses=4)}
    - name: Thirster
      family: thirster
      hp: 1
      traits:
        - ${trait(name="Dark Vision")}
      gear:
        - ${allout.gear(name="knife", uses=2)}
    - name: Thirster Blood-Drinker
      family: thirster
      hp: 2
      traits:
        - ${trait(name="Dark Vision")}
        - ${trait(name="Crusty Skin")}
    - name: Thirster Bear
      family: thirster
      hp: 5
      traits:
        - ${trait(name="Dark Vision")}
      gear:
        - ${allout.gear(name="claws", uses=null)}
    - name: Blood Beetle
      family: wildlife
      hp: 1
      gear:
        - ${allout.gear(name="glistening carapace", uses=2)}
        - ${allout.gear(name="sharp proboscis", uses=3)}
    - name: Road Toad
      family: wildlife
      hp: 2
      gear:
        - ${allout.gear(name="bursting warts", uses=1)}
        - ${allout.gear(name="sticky tongue", uses=3)}
    - name: Scythe Lizard
      family: wildlife
      hp: 6
      traits:
        - ${trait(name="Armor-Piercing Claws")}
      gear:
        - ${allout.gear(name="powerful legs", uses=3)}
    - name: Lobstrosity
      family: wildlife
      hp: 4
      gear:
        - ${allout.gear(name="chitinous plates", uses=3)}
        - ${allout.gear(name="vice grip pincers", uses=4)}
    - name: Utili-bot
      family: robot
      hp: 2
      traits:
        - ${trait(name="Repair")}
      gear:
        - ${allout.gear(name="metal hull", uses=2)}
        - ${allout.gear(name="electro-charger", uses=1)}
        - ${allout.gear(name="nail gun", uses=1)}
        - ${allout.gear(name="blowtorch", uses=1)}
        - ${allout.gear(name="extinguisher", uses=1)}
    - name: Military Treadbot
      family: robot
      hp: 4
      traits:
        - ${trait(name="Tactical Mind")}
      gear:
        - ${allout.gear(name="titanium shroud", uses=3)}
        - ${allout.gear(name="missile launcher", uses=1)}
        - ${allout.gear(name="bullet hose", uses=4)}
    - name: Floating Armbot
      family: robot
      hp: 3
      traits:
        - ${trait(name="British")}
      gear:
        - ${allout.gear(name="manipulator arms", uses=2)}
        - ${allout.gear(name="flamethrower", uses=2)}
    - name: Capitalist Titan
      family: robot
      hp: 8
      traits:
        - ${trait(name="Enormous Stature")}
      gear:
        - ${allout.gear(name="steel cowling", uses=3)}
        - ${allout.gear(name="eyebeams", uses=6)}

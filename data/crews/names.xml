<?xml version="1.0" encoding="UTF-8"?>
<!-- A quick crew member's name is one from `first` and one from `second`. -->
<names version="1">
  <style id="plain"
         first="Arlo, Bram, Cora, Dara, Edric, Fenna, Garth, Hale, Ilsa, Joren, Kestra, Lorn, Mara, Nils, Orla, Perrin, Runa, Tam"
         second="the Bold, the Red, the Tall, the Quiet, the Younger, the Elder, Longstride, Ashgrove, Fairhand, of the Ford, of the Hills, of the Marsh"/>
  <style id="sumerian"
         first="Ur-Nigin, Lu-Nanna, Lugal-ezem, Ur-Lamma, Namhani, Lu-Utu, Akalla, Dadaga, Ur-Bau, Sheshkalla, Enanatum, Lu-Shara, Ur-Enlil, Ninkalla, Geme-Nanshe, Abbagina"
         second="of Ur, of Uruk, of Lagash, of Umma, of Kish, of Nippur, of Eridu, of Girsu, of Adab, of Larsa"/>
  <style id="egyptian"
         first="Nakht, Khety, Paser, Nebamun, Djehuty, Userhat, Ramose, Sennefer, Amenemheb, Huy, Ipuy, Kenamun, Meryre, Panehesy, Bakenkhons, Tiya, Neferet, Hori"
         second="of Thebes, of Memphis, of Abydos, of Nekheb, of Avaris, of Koptos, of Akhmim, of Edfu, of Buto, of the Oasis"/>
  <style id="hittite"
         first="Tarhunta, Zuwa, Piyama, Huzziya, Kuwalana, Lupakki, Nuwanza, Hannutti, Aranhapili, Kassu, Himuili, Pulli, Tattamaru, Walwaziti, Anniwiyani, Mashuiluwa"
         second="of Hattusa, of Nerik, of Kanesh, of Arinna, of Samuha, of Sapinuwa, of Tapikka, of Zalpa, of Ankuwa, of Kussara"/>
  <style id="aegean"
         first="Alkimos, Damon, Eumelos, Philon, Lykon, Theron, Antiphos, Klytios, Melanthos, Nikandros, Orsilochos, Sthenelos, Xanthos, Phorbas, Kleite, Iphis"
         second="of Mycenae, of Pylos, of Tiryns, of Knossos, of Argos, of Iolkos, of Orchomenos, of Midea, of Phaistos, of Amyklai"/>
  <style id="assyrian"
         first="Ashur-dan, Bel-duri, Nergal-ilai, Shamash-nuri, Nabu-shezib, Sin-eriba, Adad-idri, Mannu-ki-Arbail, Ninurta-nadin, Remanni-Adad, Ashur-nirka, Tab-shar, Ilu-iqbi, Marduk-remanni, Kisir-Ashur, Bel-lu-balat"
         second="of Nineveh, of Kalhu, of Assur, of Arbela, of Harran, of Guzana, of Arrapha, of Nasibina, of Tushhan, of Kilizu"/>
  <style id="chinese"
         first="Ji, Jiang, Zhao, Wei, Han, Xun, Luan, Shi, Tian, Gao, Meng, Qu, Fan, Sun"
         second="Wu, Ang, Yan, Ke, Hui, Sheng, Qi, Zhong, Boyu, Zichan, Shuya, Wenbo, Ziliang, Wuji"/>
  <style id="indian"
         first="Devadatta, Chitrasena, Somadatta, Vikarna, Jayanta, Suketu, Ugrasena, Dhruva, Sanjaya, Bhanu, Rudrasena, Agnimitra, Vasumitra, Satyaka, Amba, Vishpala"
         second="of Magadha, of Kosala, of Avanti, of Kashi, of Gandhara, of Panchala, of Matsya, of Anga, of Vatsa, of Kalinga"/>
  <style id="celtic"
         first="Brennos, Catumaros, Dumnorix, Epomaros, Lugurix, Segovax, Tasgetios, Vindos, Carantos, Litaviccos, Cingetos, Bellicia, Vinda, Eponina, Adiatorix, Camma"
         second="of the Iceni, of the Brigantes, of the Parisi, of the Silures, of the Atrebates, of the Cantii, of the Remi, of the Senones, of the Dobunni, of the Trinovantes"/>
  <style id="persian"
         first="Artabanos, Bagapates, Datis, Hydarnes, Mardonios, Mithrenes, Orontes, Pharnakes, Spitamenes, Tiribazos, Vahuka, Zopyros, Aspathines, Megabates, Artystone, Rhodogune"
         second="of Susa, of Pasargadae, of Ecbatana, of Bactra, of Anshan, of Rhagae, of Sardis, of Hyrcania, of Parthia, of Carmania"/>
  <style id="roman"
         first="Gaius, Lucius, Marcus, Publius, Quintus, Titus, Aulus, Sextus, Decimus, Gnaeus, Servius, Tiberius"
         second="Rufus, Felix, Celer, Fuscus, Priscus, Varus, Scorpus, Victor, Aquila, Nerva, Sabinus, Musclosus, Florus, Severus"/>
</names>

<?xml version="1.0" encoding="utf-8" ?>
<gnc-v2
  xmlns:gnc="http://www.gnucash.org/XML/gnc"
  xmlns:act="http://www.gnucash.org/XML/act"
  xmlns:cmdty="http://www.gnucash.org/XML/cmdty"
  xmlns:price="http://www.gnucash.org/XML/price"
  xmlns:slot="http://www.gnucash.org/XML/slot"
  xmlns:split="http://www.gnucash.org/XML/split"
  xmlns:trn="http://www.gnucash.org/XML/trn"
  xmlns:ts="http://www.gnucash.org/XML/ts">
<gnc:book>
<gnc:pricedb><price>
  <price:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>EUR</cmdty:id></price:commodity>
  <price:currency><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></price:currency>
  <price:time><ts:date>2025-02-01 10:59:00 +0000</ts:date></price:time><price:value>4/5</price:value>
</price></gnc:pricedb>
<gnc:account><act:name>Root</act:name><act:id>root</act:id><act:type>ROOT</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity>
</gnc:account>
<gnc:account><act:name>Bank</act:name><act:id>bank</act:id><act:type>BANK</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity><act:parent>root</act:parent>
</gnc:account>
<gnc:account><act:name>Expenses</act:name><act:id>out</act:id><act:type>EXPENSE</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity><act:parent>root</act:parent>
</gnc:account>
<gnc:account><act:name>Food</act:name><act:id>food</act:id><act:type>EXPENSE</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity><act:parent>out</act:parent>
</gnc:account>
<gnc:account><act:name>Trip</act:name><act:id>trip</act:id><act:type>EXPENSE</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>EUR</cmdty:id></act:commodity><act:parent>out</act:parent>
</gnc:account>
<gnc:transaction><trn:id>shop</trn:id><trn:currency><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></trn:currency>
  <trn:date-posted><ts:date>2025-01-10 00:00:00 +1300</ts:date></trn:date-posted><trn:description>Café &amp; Co</trn:description>
  <trn:slots><slot><slot:key>notes</slot:key><slot:value type="string">weekly</slot:value></slot></trn:slots>
  <trn:splits>
    <trn:split><split:id>shop0</split:id><split:value>1250/100</split:value><split:quantity>1250/100</split:quantity><split:account>food</split:account></trn:split>
    <trn:split><split:id>shop1</split:id><split:value>-1250/100</split:value><split:quantity>-1250/100</split:quantity><split:account>bank</split:account></trn:split>
  </trn:splits>
</gnc:transaction>
<gnc:transaction><trn:id>hotel</trn:id><trn:currency><cmdty:space>CURRENCY</cmdty:space><cmdty:id>EUR</cmdty:id></trn:currency>
  <trn:date-posted><ts:date>2025-02-09 10:00:00 +0000</ts:date></trn:date-posted><trn:description>Hotel</trn:description>
  <trn:slots><slot><slot:key>date-posted</slot:key><slot:value type="gdate"><gdate>2025-02-10</gdate></slot:value></slot></trn:slots>
  <trn:splits>
    <trn:split><split:id>hotel0</split:id><split:value>100/1</split:value><split:quantity>100/1</split:quantity><split:account>trip</split:account></trn:split>
    <trn:split><split:id>hotel1</split:id><split:value>-100/1</split:value><split:quantity>-81/1</split:quantity><split:account>bank</split:account></trn:split>
  </trn:splits>
</gnc:transaction>
<gnc:transaction><trn:id>void</trn:id><trn:currency><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></trn:currency>
  <trn:date-posted><ts:date>2025-03-01 10:59:00 +0000</ts:date></trn:date-posted><trn:description>Void</trn:description>
  <trn:slots><slot><slot:key>void-reason</slot:key><slot:value type="string">twice</slot:value></slot></trn:slots>
  <trn:splits>
    <trn:split><split:id>void0</split:id><split:value>0/1</split:value><split:quantity>0/1</split:quantity><split:account>food</split:account></trn:split>
    <trn:split><split:id>void1</split:id><split:value>0/1</split:value><split:quantity>0/1</split:quantity><split:account>bank</split:account></trn:split>
  </trn:splits>
</gnc:transaction>
<gnc:template-transactions>
<gnc:account><act:name>Template Root</act:name><act:id>templates</act:id><act:type>ROOT</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity>
</gnc:account>
<gnc:account><act:name>Plan</act:name><act:id>plan</act:id><act:type>EXPENSE</act:type>
  <act:commodity><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></act:commodity><act:parent>templates</act:parent>
</gnc:account>
<gnc:transaction><trn:id>plan</trn:id><trn:currency><cmdty:space>CURRENCY</cmdty:space><cmdty:id>GBP</cmdty:id></trn:currency>
  <trn:date-posted><ts:date>2025-03-03 10:59:00 +0000</ts:date></trn:date-posted><trn:description>Plan</trn:description>
  <trn:splits>
    <trn:split><split:id>plan0</split:id><split:value>7/1</split:value><split:quantity>7/1</split:quantity><split:account>plan</split:account></trn:split>
  </trn:splits>
</gnc:transaction>
</gnc:template-transactions>
</gnc:book>
</gnc-v2>

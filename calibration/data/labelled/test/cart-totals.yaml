# Answers and labels are model-written.
snippet: cart-totals
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    calculates the checkout numbers for a basket with tax and so on
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Works out the bill for a cart. Each line's price is multiplied by its quantity and those are added up. Then come discount and tax, but the last line has + discount, so a coupon makes the order more expensive.
  covered: [purpose, subtotal]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a3
  lang: en
  kind: regular
  text: |-
    percentOff goes through min with 50 so more than half is not possible. tax we take from what is left after discount. both are with Math.round so there is no parts of cent
  covered: [capped, tax-base, rounds]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Считает суммы по корзине. Подытог — это цена на количество по всем позициям. Скидка не больше 50%, а если её не передать, то нулевая. Доставка тут не учитывается.
  covered: [purpose, subtotal, capped]
  depth: [default-discount]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Returns an invoice breakdown for the line items.
    - subtotal: sum of cents × quantity
    - discount and tax are each rounded to the nearest cent
    - tax applies to the discounted amount
    Working in whole cents keeps the sum free of 0.1 + 0.2 problems. An empty cart is fine, everything is 0.
  covered: [purpose, subtotal, tax-base, rounds]
  depth: [integer-money, empty]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Рахує підсумки замовлення за один прохід, O(n). Знижку обрізає до 50 відсотків, податок бере із суми після знижки. taxRate треба передавати дробом, 0.2, а не 20. У total помилка зі знаком: знижку додають, хоча мали б відняти.
  covered: [purpose, capped, tax-base]
  depth: [rate-fraction, linear]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    settle prices a cart and returns its subtotal, discount, tax and total. The subtotal adds up unit price times quantity in one O(n) pass, in integer cents so that no float error builds up. The discount is a percentage, zero by default and limited to 50. Tax is charged on the discounted amount, and its rate must be a fraction like 0.08. Both are rounded to whole cents. An empty cart yields all zeros.

    The total is wrong: it adds the discount where it should subtract it.
  covered: [purpose, subtotal, capped, tax-base, rounds]
  depth: [linear, empty, integer-money, rate-fraction, default-discount]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Computes cart totals. It sums price times quantity and works out a discount of at most 50%. The total is the subtotal with the discount taken off, plus tax.
  covered: [purpose, subtotal, capped]
  depth: []
  errors:
  - The total is the subtotal with the discount taken off, plus tax.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    gets the amounts for an order and rounds tax and discount to full cents tax is on the original price before any discount asking for more than 50 percent off throws
  covered: [purpose, rounds]
  depth: []
  errors:
  - tax is on the original price before any discount
  - asking for more than 50 percent off throws
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Расчёт стоимости корзины: складываем цену, умноженную на количество. В конце все суммы делятся на 100 и возвращаются в долларах. И похоже, в total скидка прибавляется, а должна вычитаться.
  covered: [purpose, subtotal]
  depth: []
  errors:
  - В конце все суммы делятся на 100 и возвращаются в долларах.
  clarity: good
  bug: true
- id: a11
  lang: en
  kind: wrong
  text: |-
    Produces the price summary for an order. Math.min guarantees the customer gets 50% off or more. Tax is worked out after deducting the discount.
  covered: [purpose, tax-base]
  depth: []
  errors:
  - Math.min guarantees the customer gets 50% off or more.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    const discount = Math.round((subtotal * Math.min(percentOff, 50)) / 100);
    const tax = Math.round((subtotal - discount) * taxRate);
  covered: []
  depth: []
  errors: []
  clarity: unreadable

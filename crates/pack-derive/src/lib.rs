//! `#[derive(Pack)]`, for the types of cr-preflight-profile. See `packed.rs` there for the form.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DataEnum, DataStruct, DeriveInput, Ident, parse_macro_input};

/// | For | The view is |
/// |---|---|
/// | A struct | A `View`, with a method of the same name for each field |
/// | An enum without data | The enum itself |
/// | An enum `Name` with data | An enum `NameView`, whose variants hold views of that data |
#[proc_macro_derive(Pack)]
pub fn derive_pack(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let code = match &input.data {
        Data::Struct(data) => record(&input.ident, data),
        Data::Enum(data) if data.variants.iter().all(|variant| variant.fields.is_empty()) => choice(&input.ident, data),
        Data::Enum(data) => tagged(&input.ident, data),
        Data::Union(_) => syn::Error::new_spanned(&input.ident, "a union can't be packed").into_compile_error(),
    };
    code.into()
}

fn record(name: &Ident, data: &DataStruct) -> TokenStream {
    let fields: Vec<_> = data.fields.iter().map(|field| &field.ident).collect();
    let types = data.fields.iter().map(|field| &field.ty);
    let positions = 0..fields.len();
    quote! {
        impl crate::Pack for #name {
            type View<'a> = crate::View<'a, #name>;

            fn pack(&self, packer: &mut crate::packed::Packer) -> crate::packed::Word {
                let parts = [#(crate::Pack::pack(&self.#fields, packer)),*];
                packer.block(&parts)
            }

            fn view(packed: &crate::Packed, word: crate::packed::Word) -> Self::View<'_> {
                crate::View::new(packed, word)
            }
        }

        impl<'a> crate::View<'a, #name> {
            #(#[inline] pub fn #fields(self) -> <#types as crate::Pack>::View<'a> {
                self.part::<#types>(#positions)
            })*
        }
    }
}

fn choice(name: &Ident, data: &DataEnum) -> TokenStream {
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let (first, tags) = (variants.first(), 0u16..);
    let arms = variants.iter().zip(tags).map(|(variant, tag)| quote!(#tag => #name::#variant));
    quote! {
        impl crate::Pack for #name {
            type View<'a> = #name;

            fn pack(&self, _: &mut crate::packed::Packer) -> crate::packed::Word {
                *self as crate::packed::Word
            }

            #[inline]
            fn view(_: &crate::Packed, word: crate::packed::Word) -> #name {
                match word { #(#arms,)* _ => #name::#first }
            }
        }
    }
}

fn tagged(name: &Ident, data: &DataEnum) -> TokenStream {
    let view = format_ident!("{name}View");
    let (mut declared, mut packed, mut viewed) = (Vec::new(), Vec::new(), Vec::new());
    for (variant, tag) in data.variants.iter().zip(0u16..) {
        let ident = &variant.ident;
        let types: Vec<_> = variant.fields.iter().map(|field| &field.ty).collect();
        let parts: Vec<_> = (0..types.len()).map(|index| format_ident!("part{index}")).collect();
        let positions = 1..=types.len();
        let wrapped = |inner: TokenStream| if types.is_empty() { quote!(#ident) } else { quote!(#ident(#inner)) };
        let pattern = wrapped(quote!(#(#parts),*));
        let read = wrapped(quote!(#(<#types as crate::Pack>::view(packed, packed.word(block, #positions))),*));
        let when = if usize::from(tag) + 1 == data.variants.len() { quote!(_) } else { quote!(#tag) };
        declared.push(wrapped(quote!(#(<#types as crate::Pack>::View<'a>),*)));
        packed.push(quote!(#name::#pattern => {
            let parts = [#tag, #(crate::Pack::pack(#parts, packer)),*];
            packer.block(&parts)
        }));
        viewed.push(quote!(#when => #view::#read));
    }
    quote! {
        #[derive(Clone, Copy)]
        pub enum #view<'a> { #(#declared),* }

        impl crate::Pack for #name {
            type View<'a> = #view<'a>;

            fn pack(&self, packer: &mut crate::packed::Packer) -> crate::packed::Word {
                match self { #(#packed)* }
            }

            #[inline]
            fn view(packed: &crate::Packed, block: crate::packed::Word) -> #view<'_> {
                match packed.word(block, 0) { #(#viewed),* }
            }
        }
    }
}
